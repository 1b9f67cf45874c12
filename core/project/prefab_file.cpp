#include "core/project/prefab_file.h"

#include "core/io/error.h"
#include "core/io/file_writer.h"
#include "core/io/files.h"
#include "core/project/archive.h"
#include "core/project/project.h"

#include <QDir>

namespace silt {
namespace {

constexpr std::array<Spelling<CopiedLayer::Role>, 4> copiedRoleSpellings{
    {{CopiedLayer::Role::Fixed, "fixed"},
     {CopiedLayer::Role::Loose, "loose"},
     {CopiedLayer::Role::Behind, "behind"},
     {CopiedLayer::Role::InFront, "front"}}};

Prefab decodePrefab(const QString &name, const QByteArray &file, const Kind &kind)
{
    ArchiveReader archive(file);
    const QByteArray json =
        withErrorContext(sceneFileName, [&] { return archive.read(sceneFileName); });
    return {name, file, readScene(json, archive, std::array{&kind}, {}, Nesting::Ignored).design};
}

} // namespace

PrefabPointer makePrefab(const QString &name, const Design &design)
{
    Design portable = design;
    portable.prefabs.clear();
    portable.exports.clear();
    portable.sourceMap.reset();
    for (Layer &layer : portable.layers) {
        layer.link.reset();
        layer.copied.reset();
    }
    // Without their prefabs, any copies in it become plain cells and objects.
    const Design before = portable;
    before.setup->updateCopies(portable, before);
    Prefab prefab = decodePrefab(name, archiveOf({.design = portable}), *design.kind);
    prefab.isNew = true;
    return std::make_shared<Prefab>(std::move(prefab));
}

PrefabPointer loadPrefab(const QString &name, const QString &path, const Kind &kind)
{
    return withErrorContext(
        path, [&] { return std::make_shared<Prefab>(decodePrefab(name, readFile(path), kind)); });
}

void savePrefab(const Prefab &prefab, const Project &project)
{
    FileWriter writer;
    QDir().mkpath(project.prefabs);
    writer.add(
        project.prefabFiles().value(prefab.name, pathOfNamedScene(project.prefabs, prefab.name)),
        prefab.file, FileWriter::Role::Scene);
    writer.commit();
}

PrefabPointer withTypesFrom(const PrefabPointer &prefab, const QByteArray &types)
{
    constexpr Shared sort = Shared::ObjectTypes;
    const Kind &kind = *prefab->design.kind;
    const SetupPointer own = prefab->design.setup;
    const SetupPointer setup = kind.format.withShared(own, sort, types);
    const QByteArray ownTypes = kind.format.sharedAfter(sort, {}, *kind.defaultSetup(), *own);
    if (kind.format.withShared(setup, sort, ownTypes) == setup)
        return prefab;
    const auto revised = std::make_shared<Prefab>(*prefab);
    revised->design.setup = setup;
    return revised;
}

QStringList takeSharedPrefabs(Design &design, const Project &project)
{
    QStringList names = design.setup->prefabsInUse();
    for (const PrefabPointer &prefab : design.prefabs)
        names.append(prefab->name);
    names.removeDuplicates();
    const QMap<QString, QString> files =
        names.isEmpty() ? QMap<QString, QString>() : project.prefabFiles();
    QStringList damage;
    for (const QString &name : std::as_const(names)) {
        const QString path = files.value(name);
        const PrefabPointer own = prefabCalled(design.prefabs, name);
        try {
            if (!path.isEmpty()
                && (!own || withErrorContext(path, [&] { return readFile(path); }) != own->file))
                putPrefab(design.prefabs, loadPrefab(name, path, *design.kind));
        } catch (const Error &error) {
            damage.append(Tr::tr("The copies of “%1” stay as they were saved, as the project's "
                                 "prefab cannot be read: %2.")
                              .arg(name, error.message()));
        }
    }
    return damage;
}

void readPrefabs(const JsonNode &root, BundleReader &bundle, Nesting nesting, Scene &scene)
{
    if (const std::optional<JsonNode> origin = root.find("origin")) {
        constexpr int far = 1 << 24;
        const std::vector<JsonNode> cells = origin->items(2, 2);
        scene.design.origin = Point{cells[0].toInt(-far, far), cells[1].toInt(-far, far)};
    }
    const std::optional<JsonNode> list = root.find("prefabs");
    if (list && nesting == Nesting::Ignored)
        list->ignore();
    if (!list || nesting == Nesting::Ignored)
        return;
    constexpr std::size_t maxBytes = std::size_t{1} << 30;
    std::size_t bytes = 0;
    for (const JsonNode &node : list->items(0, Prefab::maxPerScene)) {
        const QString name = node["name"].toString();
        const QString file = node["file"].toString();
        if (name.isEmpty() || prefabCalled(scene.design.prefabs, name))
            node["name"].fail(Tr::tr("a prefab needs a name that no other has"));
        try {
            const auto prefab = std::make_shared<Prefab>(withErrorContext(
                file, [&] { return decodePrefab(name, bundle.read(file), *scene.design.kind); }));
            const ContentPointer empty = prefab->design.setup->emptyLayer();
            bytes += prefab->file.size();
            for (const Layer &layer : prefab->design.layers)
                bytes += layer.content->bytesBeyond(*empty);
            putPrefab(scene.design.prefabs, prefab);
        } catch (const Error &error) {
            scene.damage.append(
                Tr::tr("The prefab “%1” cannot be read: %2.").arg(name, error.message()));
        }
        if (bytes > maxBytes)
            list->fail(Tr::tr("the prefabs take more than the limit of %1 GiB of memory")
                           .arg(maxBytes >> 30));
    }
}

void writePrefabs(const Design &design, Json &root, BundleWriter &bundle)
{
    const auto write = [&](const PrefabPointer &prefab) {
        return Json::object(
            {{"name", prefab->name}, {"file", bundle.add("prefab.zip", prefab->file)}});
    };
    if (design.origin)
        root.add("origin", Json::list({design.origin->x, design.origin->y}));
    if (!design.prefabs.empty())
        root.add("prefabs", Json::listOf(design.prefabs, write));
}

CopiedLayer readCopiedLayer(const JsonNode &node)
{
    const std::optional<JsonNode> level = node.find("level");
    return {node["layer"].toString(), node["role"].toEnum(copiedRoleSpellings),
            level ? level->toInt(0, CopiedLayer::maxLevel) : 0};
}

Json writeCopiedLayer(const CopiedLayer &layer)
{
    Json json =
        Json::object({{"layer", layer.name}, {"role", spell(copiedRoleSpellings, layer.role)}});
    if (layer.level > 0)
        json.add("level", layer.level);
    return json;
}

} // namespace silt
