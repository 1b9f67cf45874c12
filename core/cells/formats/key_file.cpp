#include "core/cells/formats/key_file.h"

#include "core/cells/design/material_library.h"
#include "core/formats/picture_file.h"
#include "core/io/error.h"
#include "core/io/files.h"
#include "core/io/json_append.h"
#include "core/io/text.h"

#include <QDir>

namespace silt::cells {

KeyFile::KeyFile(QString path)
    : m_path(std::move(path))
{
    withErrorContext(m_path, [this] {
        m_bytes = readFile(m_path);
        if (decodeText(m_bytes).trimmed().startsWith('<'))
            m_game = GameKey::read(m_bytes);
        else
            m_json = JsonNode::parse(m_bytes);
    });
}

MaterialsPointer KeyFile::ownMaterials() const
{
    return withErrorContext(
        m_path, [this] { return m_json ? readMaterials(*m_json) : builtInMaterials(); });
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
    // A key may name built-in materials that the scene has never used.
    if (m_json)
        return withErrorContext(m_path, [&] {
            return ColourKey::read(*m_json, *withBuiltIn(materials, idsNamedIn(*m_json)));
        });
    ColourKey key;
    key.add(MaterialId::Empty, GameKey::air);
    for (const GameKey::Entry &entry : m_game.value_or(GameKey()).entries) {
        if (const std::optional<MaterialId> id = materials.find(entry.material.id.toStdString()))
            key.add(*id, entry.key);
    }
    return key;
}

std::optional<QByteArray> KeyFile::extendedTo(const ColourKey &key,
                                              const MaterialTable &materials) const
{
    if (!m_json)
        return std::nullopt;
    const std::span newColours = key.entries().subspan(keyFor(materials).entries().size());
    const Definitions missing = definitionsBeyond(*ownMaterials(), materials);
    if (newColours.empty() && missing.materials.empty())
        return std::nullopt;

    JsonAppender text(m_bytes);
    for (const auto &[colour, material] : newColours)
        text.addMember(toText(colour), materials[material].id);
    // A key file with a list of materials lacks the built-in ones, unless it "extends" them.
    if (!missing.materials.empty() && !m_json->find("materials") && !m_json->find("extends"))
        text.addMember("extends", "built-in");
    for (const Json &definition : missing.materials)
        text.addItem("materials", definition);
    for (const Json &reaction : missing.reactions)
        text.addItem("reactions", reaction);
    // The two sets of materials together may be too many for one scene.
    withErrorContext(m_path, [&] { readMaterials(JsonNode::parse(text.bytes())); });
    return text.bytes();
}

Warnings KeyFile::warnings() const
{
    if (!m_game)
        return {};
    return Warnings{Tr::tr("Silt plays this level with its own physics, which is only a preview of "
                           "the game's.")}
           + m_game->warnings;
}

QString keyPathBeside(const QString &picturePath)
{
    const QFileInfo picture(picturePath);
    return picture.path() + '/' + picture.completeBaseName() + ".key.json";
}

QByteArray keyFileOf(const ColourKey &key, const MaterialTable &materials)
{
    Json json = key.toJson(materials);
    if (hasOwnDefinitions(materials))
        writeMaterials(materials, json);
    return json.toText();
}

} // namespace silt::cells
