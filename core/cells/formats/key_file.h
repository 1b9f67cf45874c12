#pragma once

#include "core/cells/formats/colour_key.h"
#include "core/cells/formats/levels/game_key.h"

#include <QImage>

namespace silt::cells {

/// A colour key on disk: Silt's JSON, or a game's `materials.xml`. Failures throw an `Error` that
/// names the file.
class KeyFile
{
public:
    explicit KeyFile(QString path);

    bool isOfAGame() const { return m_game.has_value(); }

    /// For a new scene: those that it defines, or else the built-in ones.
    MaterialsPointer ownMaterials() const;
    /// With a stand-in for each of a game's materials that an ARGB32 picture has. A game has too
    /// many for a scene to take them all.
    MaterialsPointer materialsFor(const QImage &picture, MaterialsPointer materials) const;
    ColourKey keyFor(const MaterialTable &materials) const;

    /// The text of a JSON key, comments and all, with what it lacks of the colours of `key` and the
    /// definitions of `materials`. `key` has to begin with what `keyFor()` gives. Nothing if it
    /// lacks none.
    std::optional<QByteArray> extendedTo(const ColourKey &key,
                                         const MaterialTable &materials) const;

    /// For an import.
    Warnings warnings() const;

private:
    QString m_path;
    QByteArray m_bytes;
    std::optional<JsonNode> m_json;
    std::optional<GameKey> m_game;
};

/// NAME.key.json, for NAME.png.
QString keyPathBeside(const QString &picturePath);
/// A new key file. It defines the materials, unless the built-in ones will do.
QByteArray keyFileOf(const ColourKey &key, const MaterialTable &materials);

} // namespace silt::cells
