#include "core/project/scene_json.h"
#include "core/project/group_json.h"
#include "core/project/prefab_file.h"
#include "core/project/scenery_json.h"
#include "core/project/study_json.h"

namespace silt {
namespace {

constexpr auto formatName = "silt-scene";

void checkFormat(const JsonNode &root)
{
    const std::optional<JsonNode> format = root.find("format");
    if (!format || format->toString().trimmed().toLower() != formatName)
        throw Error(Tr::tr("it is not a Silt scene: \"format\" must be \"%1\"").arg(formatName));
    const int version = root["version"].toInt(1, INT_MAX);
    if (version > sceneFormatVersion) {
        throw Error(
            Tr::tr("a newer Silt saved it in format version %1; this one reads up to version %2")
                .arg(version)
                .arg(sceneFormatVersion));
    }
}

const Kind *readKind(const JsonNode &node, Kinds kinds)
{
    const qsizetype index = idsOf(kinds).indexOf(node.toString().trimmed().toLower());
    if (index < 0) {
        node.fail(Tr::tr("there is no kind of scene called “%1”; this Silt has: %2")
                      .arg(node.toString(), idsOf(kinds).join(", ")));
    }
    return kinds[index];
}

FileLink readLink(const JsonNode &node)
{
    FileLink link{.path = node["path"].toString()};
    if (const std::optional<JsonNode> options = node.find("options")) {
        for (const auto &[name, value] : options->members())
            link.options.set(name, value.toString());
    }
    if (const std::optional<JsonNode> fingerprint = node.find("fingerprint"))
        link.fingerprint = fingerprint->toString();
    if (const std::optional<JsonNode> part = node.find("part"))
        link.part = part->toString();
    if (const std::optional<JsonNode> parts = node.find("parts")) {
        for (const JsonNode &each : parts->items(0, Design::maxLayers))
            link.parts[each["part"].toString()] = each["settings"].toString();
    }
    if (const std::optional<JsonNode> objects = node.find("objects"))
        link.objects = objects->toString().split(' ', Qt::SkipEmptyParts);
    if (const std::optional<JsonNode> offset = node.find("offset")) {
        constexpr int far = 1 << 24;
        const std::vector<JsonNode> cells = offset->items(2, 2);
        link.offset = {cells[0].toInt(-far, far), cells[1].toInt(-far, far)};
    }
    return link;
}

Json writeLink(const FileLink &link)
{
    Json options = Json::object();
    for (const auto &[name, value] : link.options.all().asKeyValueRange())
        options.add(name, value);
    Json json = Json::object({{"path", link.path}, {"options", options}});
    if (!link.fingerprint.isEmpty())
        json.add("fingerprint", link.fingerprint);
    if (link.offset != Point())
        json.add("offset", Json::list({link.offset.x, link.offset.y}));
    if (!link.part.isEmpty()) {
        json.add("part", link.part);
        json.add("parts", Json::listOf(link.parts.keys(), [&](const QString &part) {
                     return Json::object({{"part", part}, {"settings", link.parts[part]}});
                 }));
    }
    if (!link.objects.isEmpty())
        json.add("objects", link.objects.join(' '));
    return json;
}

SourceMap readSourceMap(const JsonNode &node, BundleReader &bundle)
{
    constexpr int maxShift = 1 << 24;
    const auto file = [&](const char *key) {
        const QString name = node[key].toString();
        return withErrorContext(name, [&] { return bundle.read(name); });
    };
    SourceMap map{node["path"].toString(), file("map"), file("record")};
    if (const std::optional<JsonNode> shift = node.find("shift")) {
        const std::vector<JsonNode> cells = shift->items(2, 2);
        map.shift = {cells[0].toInt(-maxShift, maxShift), cells[1].toInt(-maxShift, maxShift)};
    }
    return map;
}

Json writeSourceMap(const SourceMap &map, BundleWriter &bundle)
{
    Json json = Json::object({{"path", map.path},
                              {"map", bundle.add("source.xml", map.text)},
                              {"record", bundle.add("record.xml", map.record)}});
    if (map.shift != Point())
        json.add("shift", Json::list({map.shift.x, map.shift.y}));
    return json;
}

bool hasScenery(const Design &design)
{
    return design.setup->space().form == Space::Form::Flat;
}

Layer readLayerProperties(const JsonNode &node, const Design &design, const GroupReader &groups)
{
    const auto flag = [&](const char *key, bool usual) {
        const std::optional<JsonNode> value = node.find(key);
        return value ? value->toBool() : usual;
    };
    const std::optional<JsonNode> link = node.find("link");
    const std::optional<JsonNode> backdrop =
        hasScenery(design) ? node.find("backdrop") : std::nullopt;
    if (backdrop && (flag("reference", false) || flag("loose", false)))
        backdrop->fail(Tr::tr("a backdrop cannot also be loose or a reference"));
    const std::optional<JsonNode> opacity = node.find("opacity");
    if (backdrop && opacity)
        opacity->fail(Tr::tr("the opacity of a backdrop goes in \"backdrop\""));
    return {.name = node["name"].toString(),
            .isVisible = flag("visible", true),
            .isLocked = flag("locked", false),
            .isSolo = flag("solo", false),
            .isReference = flag("reference", false),
            .isLoose = flag("loose", false),
            .backdrop = backdrop ? std::optional(readBackdrop(*backdrop)) : std::nullopt,
            .link = link ? std::optional(readLink(*link)) : std::nullopt,
            .opacity = opacity ? opacity->toNumber(0, 1) : 1,
            .groups = groups.groupsAround(node)};
}

Json writeLayer(const Layer &layer, const Design &design, GroupWriter &groups, BundleWriter &bundle)
{
    Json json = Json::object(
        {{"name", layer.name}, {"visible", layer.isVisible}, {"locked", layer.isLocked}});
    if (layer.isSolo)
        json.add("solo", true);
    if (layer.isReference)
        json.add("reference", true);
    if (layer.isLoose)
        json.add("loose", true);
    if (layer.backdrop)
        json.add("backdrop", writeBackdrop(*layer.backdrop));
    else if (layer.opacity < 1)
        json.add("opacity", layer.opacity);
    groups.noteGroupsOf(layer, json);
    if (layer.link)
        json.add("link", writeLink(*layer.link));
    if (layer.sourceLayer)
        json.add("source_layer", *layer.sourceLayer);
    if (layer.copied)
        json.add("copies", writeCopiedLayer(*layer.copied));
    design.kind->format.writeLayer(*design.setup, *layer.content, json, bundle);
    return json;
}

Take readTake(const QByteArray &bytes, const Design &design)
{
    const JsonNode list = JsonNode::parse(bytes);
    Take take;
    for (const JsonNode &entry : list.items()) {
        const std::vector<JsonNode> ticks = entry["ticks"].items(2, 2);
        const Tick first = ticks[0].toInteger(0, lastTick);
        take.push_back({first, ticks[1].toInteger(first, lastTick),
                        design.kind->format.readEdit(*design.setup, entry)});
    }
    list.rejectUnknownKeys();
    return take;
}

Json writeTake(const Take &take, const Design &design)
{
    return Json::listOf(take, [&](const TimedEdit &timed) {
        Json entry = Json::object({{"ticks", Json::list({timed.first, timed.last})}});
        design.kind->format.writeEdit(*design.setup, *timed.edit, entry);
        return entry;
    });
}

SavedFlow readFlow(const JsonNode &node)
{
    constexpr double maxTotal = 1e18;
    SavedFlow flow{node["line"].toString()};
    for (const JsonNode &total : node["passed"].items(1, ticksPerSecond + 1))
        flow.passed.push_back(total.toNumber(-maxTotal, maxTotal));
    return flow;
}

Json writeFlow(const SavedFlow &flow)
{
    return Json::object(
        {{"line", flow.line}, {"passed", Json::listOf(flow.passed, std::identity())}});
}

Run readRun(const JsonNode &node, const Design &design, BundleReader &bundle, QStringList &damage)
{
    Run run{.engineRevision = design.kind->engineRevision};
    if (const std::optional<JsonNode> setup = node.find("setup"))
        run.firstSetup = design.kind->format.readFirstSetup(*design.setup, *setup);
    if (const std::optional<JsonNode> take = node.find("take")) {
        const QString name = take->toString();
        run.take = withErrorContext(name, [&] { return readTake(bundle.read(name), design); });
    }
    if (const std::optional<JsonNode> state = node.find("state")) {
        try {
            const int revision = (*state)["revision"].toInt(0, INT_MAX);
            const Tick tick = (*state)["tick"].toInteger(0, lastTick);
            run.state = design.kind->format.readState(*design.setup, tick, *state, bundle);
            run.engineRevision = revision;
            if (const std::optional<JsonNode> flows = state->find("flows"))
                std::ranges::transform(flows->items(0, Study::maxProbes),
                                       std::back_inserter(run.flows), readFlow);
        } catch (const NewerFileError &) {
            throw;
        } catch (const Error &error) {
            state->ignore();
            damage.append(
                Tr::tr("The saved state of its run cannot be read, so it opens at its design: %1.")
                    .arg(error.message()));
        }
    }
    return run;
}

Json writeRun(const Run &run, const Design &design, BundleWriter &bundle)
{
    Json json = Json::object();
    if (run.firstSetup && run.firstSetup != design.setup) {
        Json setup = Json::object();
        design.kind->format.writeFirstSetup(*run.firstSetup, setup);
        json.add("setup", std::move(setup));
    }
    if (!run.take.empty())
        json.add("take", bundle.add("take.json", writeTake(run.take, design).toText()));
    if (run.state) {
        Json state = Json::object({{"tick", run.state->tick()}, {"revision", run.engineRevision}});
        design.kind->format.writeState(*design.setup, *run.state, state, bundle);
        if (!run.flows.empty())
            state.add("flows", Json::listOf(run.flows, writeFlow));
        json.add("state", std::move(state));
    }
    return json;
}

bool isPlay(const Take &take)
{
    return !take.empty() && std::ranges::all_of(take, [](const TimedEdit &timed) {
        return timed.edit->isPlay();
    });
}

// A solution is saved as the scene's run, so that it plays wherever a run does. It has a key of its
// own only while another run is under way.

void readSolution(const JsonNode &root, BundleReader &bundle, Scene &scene)
{
    if (const std::optional<JsonNode> node = root.find("solution")) {
        const QString name = node->toString();
        Take take =
            withErrorContext(name, [&] { return readTake(bundle.read(name), scene.design); });
        if (!isPlay(take))
            node->fail(Tr::tr("a solution has only what a player can do"));
        scene.design.solution = std::make_shared<Take>(std::move(take));
    } else if (scene.run && !scene.run->state && scene.damage.isEmpty()
               && isPlay(scene.run->take)) {
        scene.design.solution = std::make_shared<Take>(scene.run->take);
    }
}

void writeRunAndSolution(const Scene &scene, Json &root, BundleWriter &bundle)
{
    const Design &design = scene.design;
    if (scene.run && !scene.isAtSolution()) {
        root.add("run", writeRun(*scene.run, design, bundle));
        if (design.solution)
            root.add("solution",
                     bundle.add("solution.json", writeTake(*design.solution, design).toText()));
    } else if (design.solution) {
        root.add("run", writeRun({.take = *design.solution}, design, bundle));
    }
}

/// Limits the memory of the layers, as a small file can describe layers of any size. Saving checks
/// the limit too, so that every saved scene can be opened.
class LayerBudget
{
public:
    static constexpr std::size_t maxBytes = std::size_t{4} << 30;

    void add(std::size_t bytes)
    {
        if (m_bytes += bytes; m_bytes > maxBytes)
            throw Error(Tr::tr("the layers take more than the limit of %1 GiB of memory")
                            .arg(maxBytes >> 30));
    }

private:
    std::size_t m_bytes = 0;
};

/// Refuses layers that are too large before the first of them is loaded.
void checkSizes(std::span<const PendingLayer> layers)
{
    LayerBudget budget;
    std::map<QStringList, std::size_t> sizes;
    for (const PendingLayer &layer : layers) {
        if (layer.maxBytes <= LayerBudget::maxBytes / layers.size())
            continue;
        if (layer.files.isEmpty() || !sizes.contains(layer.files))
            sizes[layer.files] = layer.measure();
        budget.add(sizes[layer.files]);
    }
}

double shareDone(std::size_t layersDone, std::size_t layers)
{
    return static_cast<double>(layersDone) / static_cast<double>(layers);
}

} // namespace

Scene readScene(const QByteArray &json, BundleReader &bundle, Kinds kinds, const Progress &progress,
                Nesting nesting)
{
    const JsonNode root = JsonNode::parse(json);
    checkFormat(root);
    Scene scene;
    Design &design = scene.design;
    design.kind = readKind(root["kind"], kinds);
    design.setup = design.kind->format.readSetup(root, bundle);
    if (const std::optional<JsonNode> seed = root.find("seed"))
        design.seed = static_cast<Seed>(seed->toInteger(0, Design::maxSeed));
    design.study = std::make_shared<Study>(readStudy(root, *design.setup));
    if (hasScenery(design))
        design.scenery = readScenery(root);

    std::vector<PendingLayer> pending;
    const GroupReader groups(root);
    const std::optional<JsonNode> layers = root.find("layers");
    if (!layers)
        design.layers = {{Tr::tr("Layer %1").arg(1), design.setup->emptyLayer()}};
    for (const JsonNode &layer :
         layers ? layers->items(1, Design::maxLayers) : std::vector<JsonNode>()) {
        design.layers.push_back(readLayerProperties(layer, design, groups));
        if (const std::optional<JsonNode> source = layer.find("source_layer"))
            design.layers.back().sourceLayer = source->toInt(0, INT_MAX);
        if (const std::optional<JsonNode> copies =
                hasScenery(design) ? layer.find("copies") : std::nullopt)
            design.layers.back().copied = readCopiedLayer(*copies);
        pending.push_back(design.kind->format.readLayer(*design.setup, layer, bundle));
    }
    // A group whose layers a script has parted becomes a group for each part.
    renewGroups(design.layers);
    if (const std::optional<JsonNode> run = root.find("run"))
        scene.run = readRun(*run, design, bundle, scene.damage);
    if (scene.run && !scene.damage.isEmpty() && scene.run->take.empty())
        scene.run.reset();
    readSolution(root, bundle, scene);
    if (const std::optional<JsonNode> exports = root.find("exports")) {
        for (const JsonNode &node : exports->items(0, Design::maxExports)) {
            if (design.kind->exporter
                    .filesOfExport(design.exports.emplace_back(readLink(node)).path)
                    .isEmpty())
                node.fail(Tr::tr("this kind of scene repeats no export"));
        }
    }
    if (const std::optional<JsonNode> source = root.find("source_map"))
        design.sourceMap = readSourceMap(*source, bundle);
    if (hasScenery(design))
        readPrefabs(root, bundle, nesting, scene);
    root.rejectUnknownKeys();
    checkSizes(pending);
    const ContentPointer empty = design.setup->emptyLayer();
    LayerBudget budget;
    for (std::size_t index = 0; index < pending.size(); ++index) {
        design.layers[index].content = pending[index].load(
            progress.part(shareDone(index, pending.size()), shareDone(index + 1, pending.size())));
        budget.add(design.layers[index].content->bytesBeyond(*empty));
    }
    if (!statesTints(root))
        design.scenery.tints = design.tintsThatSuit();
    if (design.scenery.tints == Scenery::Tints::Exact && !root.find("shadows"))
        design.scenery.shadows = 0;
    progress.report(1);
    return scene;
}

QByteArray writeScene(const Scene &scene, BundleWriter &bundle, const Progress &progress)
{
    const Design &design = scene.design;
    const ContentPointer empty = design.setup->emptyLayer();
    LayerBudget budget;
    for (const Layer &layer : design.layers)
        budget.add(layer.content->bytesBeyond(*empty));
    Json root = Json::object({{"format", formatName},
                              {"version", sceneFormatVersion},
                              {"kind", design.kind->id},
                              {"seed", static_cast<std::int64_t>(design.seed)}});
    writeStudy(*design.study, design.setup->space(), root);
    if (hasScenery(design))
        writeScenery(design.scenery, root);
    design.kind->format.writeSetup(scene, root, bundle);
    std::size_t done = 0;
    GroupWriter groups;
    root.add("layers", Json::listOf(design.layers, [&](const Layer &layer) {
                 progress.report(shareDone(done++, design.layers.size()));
                 return writeLayer(layer, design, groups, bundle);
             }));
    groups.write(root);
    if (!design.exports.empty())
        root.add("exports", Json::listOf(design.exports, writeLink));
    if (design.sourceMap)
        root.add("source_map", writeSourceMap(*design.sourceMap, bundle));
    writePrefabs(design, root, bundle);
    writeRunAndSolution(scene, root, bundle);
    progress.report(1);
    return root.toText();
}

} // namespace silt
