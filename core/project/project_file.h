#pragma once

#include "core/scene/scene_format.h"

#include <QFileInfo>
#include <QMap>
#include <optional>

namespace silt {

constexpr auto projectEnding = ".siltproject";

/// The levels of a game, in their order, and what they share. Each level stays a whole scene, so
/// none is lost with the project's files. All paths are absolute, and lie in the project's folder.
struct Project
{
    static constexpr int maxLevels = 1000;

    /// What exporting the project writes.
    struct Exports
    {
        QString folder;
        bool hasPage = true;
        /// The endings of the files that each level gets, without their dot.
        QStringList formats;

        bool operator==(const Exports &) const = default;
    };

    static QStringList exportFormats() { return {"siltpack", "png", "tmx", "csv"}; }
    /// Returns one without levels, whose other files have their usual names.
    static Project at(const QString &path);

    QString folder() const { return QFileInfo(path).path(); }
    /// Returns the position of a scene among the levels, or -1.
    qsizetype indexOf(const QString &scenePath) const;
    /// Puts a scene after the other levels. Throws `Error` if it cannot be one.
    void add(const QString &scenePath);
    /// Returns no bytes until something has been shared. Throws `Error`.
    QByteArray readShared(Shared sort) const;
    const QString &pathOf(Shared sort) const
    {
        return sort == Shared::Materials ? materials : types;
    }
    /// Returns the path of each prefab, by its name.
    QMap<QString, QString> prefabFiles() const;

    QString path;
    QString title;
    QStringList levels;
    QString materials; ///< a library file
    QString types;     ///< a file with the types of objects
    QString stamps;    ///< a folder
    QString prefabs;   ///< a folder
    Exports exports;

    bool operator==(const Project &) const = default;
};

bool isProjectPath(const QString &path);
/// Returns the name of a level's file, or that of its folder if that is a `scene.json`.
QString nameOfLevel(const QString &path);
// A stamp or a prefab has its name percent-encoded in that of its file, so any name is safe.
QString pathOfNamedScene(const QString &folder, const QString &name);
QString nameOfNamedScene(const QString &path);

// These throw an `Error` that names the file and the cause.

Project loadProject(const QString &path);
void saveProject(const Project &project);
/// Returns the project that has a scene as a level or a prefab, from its folder or one of the three
/// above.
std::optional<Project> projectOf(const QString &scenePath);

} // namespace silt
