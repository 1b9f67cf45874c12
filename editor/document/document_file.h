#pragma once

#include "core/io/input_files.h"
#include "core/scene/scene.h"

#include <map>

namespace silt {

/// Tracks the files of an open scene: its own, those that were read into it, and those that it may
/// follow or export to.
class DocumentFile
{
public:
    enum class Use { Follow, Export };
    /// Says whether Silt may touch a file that the scene names.
    enum class Trust {
        Given,
        Unasked, ///< named by the scene's file, and not yet confirmed by the user
        Refused,
        LeftBehind, ///< an export of the original, of which this scene is a saved copy
    };

    DocumentFile(const Design &design, QString title);

    /// The path is empty until the scene is saved.
    const QString &path() const { return m_path; }
    const QString &title() const { return m_title; }
    void setPath(const QString &path);

    /// Returns the stamp that the file had when it was last read, written or noticed.
    const QString &stamp() const { return m_stamp; }
    bool isChangedOnDisk() const;
    /// Returns whether the file has changed, and takes its present state as known.
    bool noticeChangeOnDisk();

    /// Any code that reads or writes for the scene must do so in an `InputScope` of these files.
    InputFiles &inputs() { return m_inputs; }

    Trust trustIn(Use use, const FileLink &link) const;
    void setTrust(Use use, const FileLink &link, Trust trust)
    {
        m_trust[{use, link.files()}] = trust;
    }
    void trustAll() { m_trust.clear(); }

private:
    QString m_path;
    QString m_title;
    QString m_stamp;
    InputFiles m_inputs;
    std::map<std::pair<Use, QStringList>, Trust> m_trust;
};

} // namespace silt
