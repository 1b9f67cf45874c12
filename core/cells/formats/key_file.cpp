#include "core/cells/formats/key_file.h"

#include "core/cells/design/material_library.h"
#include "core/formats/picture_file.h"
#include "core/scene/error.h"
#include "core/scene/files.h"
#include "core/scene/text.h"

namespace silt::cells {

KeyFile::KeyFile(QString path)
    : m_path(std::move(path))
{
    blaming(m_path, [this] {
        const QByteArray bytes = readFile(m_path);
        if (decodeText(bytes).trimmed().startsWith('<'))
            m_game = GameKey::read(bytes);
        else
            m_json = JsonNode::parse(bytes);
    });
}

MaterialsPointer KeyFile::ownMaterials() const
{
    return blaming(m_path, [this] { return m_json ? readMaterials(*m_json) : builtInMaterials(); });
}

MaterialsPointer KeyFile::materialsFor(const QImage &picture, MaterialsPointer materials) const
{
    if (!m_game)
        return materials;
    constexpr std::uint32_t colourBits = 0xffffff;
    std::vector<bool> isUsed(colourBits + 1);
    Box{{}, sizeOf(picture)}.forEach([&](Point pixel) {
        if (const std::optional<Rgb> colour = colourAt(picture, pixel))
            isUsed[colour->packed() & colourBits] = true;
    });
    StandIns standIns(*materials);
    for (const GameKey::Entry &entry : m_game->entries) {
        if (isUsed[entry.key.packed() & colourBits])
            standIns.provide(entry.material);
    }
    return standIns.table();
}

ColourKey KeyFile::keyFor(const MaterialTable &materials) const
{
    if (m_json)
        return blaming(m_path, [&] { return ColourKey::read(*m_json, materials); });
    ColourKey key;
    key.add(MaterialId::Empty, GameKey::air);
    for (const GameKey::Entry &entry : m_game.value_or(GameKey()).entries) {
        if (const std::optional<MaterialId> id = materials.find(entry.material.id.toStdString()))
            key.add(*id, entry.key);
    }
    return key;
}

Warnings KeyFile::warnings() const
{
    if (!m_game)
        return {};
    return Warnings{Tr::tr("Silt plays this level with its own physics, which is only a preview of "
                           "the game's.")}
           + m_game->warnings;
}

} // namespace silt::cells
