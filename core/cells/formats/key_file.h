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

    /// Returns the materials for a new scene: those that the file defines, or else the built-in
    /// ones.
    MaterialsPointer ownMaterials() const;
    /// Returns `materials` with a stand-in for each of the game's materials that an ARGB32 picture
    /// uses. A game has too many for a scene to take them all.
    MaterialsPointer materialsFor(const QImage &picture, MaterialsPointer materials) const;
    ColourKey keyFor(const MaterialTable &materials) const;

    /// Returns the text of a JSON key file, including its comments, with the missing colours of
    /// `key` and definitions of `materials` added. `key` has to begin with what `keyFor()` gives.
    /// Returns nothing if none is missing.
    std::optional<QByteArray> extendedTo(const ColourKey &key,
                                         const MaterialTable &materials) const;

    /// Returns the warnings to show for an import that uses this key.
    Warnings warnings() const;

private:
    QString m_path;
    QByteArray m_bytes;
    std::optional<JsonNode> m_json;
    std::optional<GameKey> m_game;
};

/// Returns NAME.key.json for NAME.png.
QString keyPathBeside(const QString &picturePath);
/// Returns the text of a new key file. It defines the materials, unless the built-in ones will do.
QByteArray keyFileOf(const ColourKey &key, const MaterialTable &materials);

} // namespace silt::cells
