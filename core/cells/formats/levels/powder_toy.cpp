#include "core/cells/formats/levels/powder_toy.h"

#include "core/cells/design/material_json.h"
#include "core/cells/formats/levels/powder_toy_file.h"
#include "core/cells/formats/levels/stand_ins.h"
#include "core/scene/files.h"

namespace silt::cells {
namespace {

using Fit = Mapping::Fit;

constexpr auto prefix = "DEFAULT_PT_";
constexpr double freezingKelvins = 273.15;

struct Element
{
    QString identifier;
    QString material; ///< empty if Silt has none like it
    Phase phase = Phase::Fixed;
    Rgb colour{255, 0, 255};
};

struct Wall
{
    QString title;
    QString material;
    bool isExact = false;
};

struct Table
{
    std::map<int, Element> byNumber;
    std::map<QString, Element> byIdentifier;
    std::map<int, Wall> walls;
};

Table readTable()
{

    const JsonNode root = JsonNode::parse(readFile(":/imports/powder-toy.json"));
    const auto textOf = [](const JsonNode &node, const char *key) {
        const std::optional<JsonNode> value = node.find(key);
        return value ? value->toString() : QString();
    };
    Table table;
    for (const JsonNode &node : root["elements"].items()) {
        const Element element{prefix + textOf(node, "code"), textOf(node, "material"),
                              node["phase"].toEnum(phaseSpellings), node["colour"].toColour()};
        table.byNumber[node["number"].toInt(1, INT_MAX)] = table.byIdentifier[element.identifier] =
            element;
        if (node.find("was"))
            table.byIdentifier[prefix + textOf(node, "was")] = element;
    }
    for (const JsonNode &node : root["walls"].items()) {
        for (const JsonNode &number : node["numbers"].items())
            table.walls[number.toInt(1, 255)] = {textOf(node, "title"), textOf(node, "material"),
                                                 node.find("exact").has_value()};
    }
    return table;
}

const Table &table()
{
    static const Table once = readTable();
    return once;
}

class Converter
{
public:
    Converter(const QByteArray &bytes, const MaterialTable &materials)
        : m_file(PowderToyFile::read(bytes))
        , m_materials(materials)
    {
    }

    Level convert()
    {
        takeSettings();
        takeWalls();
        takeParticles();
        m_level.world.materials = m_materials.table();
        for (const auto &[text, place] : m_file.signs) {
            const Point corner{std::clamp(place.x, 0, m_file.size().width - 1),
                               std::clamp(place.y, 0, m_file.size().height - 1)};
            m_level.world.settings.objects.objects.push_back(
                {.name = text.toStdString(), .box = {corner, {1, 1}}});
        }
        m_level.report.note({Tr::tr("signs"), Tr::tr("markers"), std::ssize(m_file.signs)});
        return std::move(m_level);
    }

private:
    struct Use
    {
        Element element;
        std::int64_t count = 0;
        std::optional<MaterialId> material;
    };

    Use &useOf(int type)
    {
        constexpr int firstWholePalette = 98;
        const auto [entry, isNew] = m_uses.try_emplace(type);
        Element &element = entry->second.element;
        if (!isNew)
            return entry->second;
        if (const auto named = m_file.palette.find(type); named != m_file.palette.end()) {
            const auto known = table().byIdentifier.find(named->second);
            element = known != table().byIdentifier.end() ? known->second : Element{named->second};
        } else if (const auto known = table().byNumber.find(type);
                   known != table().byNumber.end()
                   && (m_file.version < firstWholePalette || m_file.palette.empty())) {
            element = known->second;
        } else {
            element.identifier = QString("UNKNOWN_%1").arg(type);
        }
        return entry->second;
    }

    static QString codeOf(const Element &element) { return element.identifier.section("_PT_", -1); }

    MaterialId materialOf(Use &use)
    {
        const Element &element = use.element;
        if (!use.material && !element.material.isEmpty())
            use.material = m_materials.find(element.material);
        if (!use.material) {
            use.material = m_materials.provide(
                {idFrom("tpt-" + codeOf(element)), codeOf(element), element.phase, element.colour});
            (table().byIdentifier.contains(element.identifier) ? m_lacking : m_fromMods)
                .append(codeOf(element));
        }
        return use.material.value_or(MaterialId::Empty);
    }

    void takeSettings()
    {
        constexpr double usualKelvins = 295.15;
        constexpr Size wholeScreen{153, 96};
        WorldSetup &world = m_level.world;
        world.size = m_file.size();
        world.settings.ambient =
            std::clamp(std::round(m_file.ambientKelvins.value_or(usualKelvins) - freezingKelvins),
                       coldest, hottest);
        // A stamp is a part of a level, and would only fall out of edges of its own.
        world.settings.edges =
            m_file.edgeMode == 0 && m_file.blocks == wholeScreen ? Edges::Open : Edges::Solid;
        if (m_file.edgeMode == 2)
            m_level.report.warnings.append(
                Tr::tr("Its edges wrap around, and here they are solid."));
        if (m_file.gravityMode != 0)
            m_level.report.warnings.append(
                Tr::tr("Its gravity is not the usual one, and here it points down."));
    }

    void takeWalls()
    {
        constexpr int oldEraser = 130;
        std::array<std::int64_t, 256> counts{};
        const auto codeAt = [this](Point block) {
            return static_cast<std::uint8_t>(m_file.walls[block.y * m_file.blocks.width + block.x]);
        };
        if (m_file.walls.isEmpty())
            return;
        Box{{}, m_file.blocks}.forEach([&](Point block) { ++counts[codeAt(block)]; });

        std::array<Ink, 256> inks;
        for (int code = 1; code < std::ssize(counts); ++code) {
            if (counts[code] == 0 || code == oldEraser)
                continue;
            const auto known = table().walls.find(code);
            const Wall wall =
                known != table().walls.end() ? known->second : Wall{QString::number(code)};
            if (!wall.material.isEmpty())
                inks[code] =
                    m_materials.provide({wall.material, wall.title, Phase::Fixed, {128, 128, 128}});
            m_level.report.note(
                {Tr::tr("wall blocks: %1").arg(wall.title), wall.material, counts[code],
                 wall.material.isEmpty() ? Fit::LeftOut
                                         : (wall.isExact ? Fit::Mapped : Fit::Approximated)});
        }
        m_level.layers.push_back(
            {Tr::tr("Walls"), CellLayer::generate(m_file.size(), [&](Point place) {
                 return LayerCell{inks[codeAt(
                     {place.x / PowderToyFile::blockSide, place.y / PowderToyFile::blockSide})]};
             })});
    }

    LayerCell cellOf(const PowderToyFile::Particle &particle)
    {
        Use *use = &useOf(particle.type);
        // A spark is a state of its conductor.
        if (const auto carried = static_cast<int>(particle.carried & ((1U << m_file.typeBits) - 1));
            carried != 0 && use->element.identifier == "DEFAULT_PT_SPRK")
            use = &useOf(carried);
        LayerCell cell{
            materialOf(*use), {}, std::clamp(particle.kelvins - freezingKelvins, coldest, hottest)};
        if (particle.decorationAlpha > 0)
            cell.tint =
                particle.decorationAlpha == 255
                    ? particle.decoration
                    : blend(use->element.colour, particle.decoration, particle.decorationAlpha);
        return cell;
    }

    void takeParticles()
    {
        const Box area{{}, m_file.size()};
        std::vector<LayerCell> cells(area.size.area());
        std::int64_t stacked = 0;
        std::int64_t moving = 0;
        m_file.forEachParticle([&](const PowderToyFile::Particle &particle) {
            if (particle.type == 0)
                return;
            ++useOf(particle.type).count;
            moving += particle.isMoving ? 1 : 0;
            if (LayerCell &cell = cells[area.indexOf(particle.place)]; cell.ink)
                ++stacked;
            else
                cell = cellOf(particle);
        });
        m_level.layers.push_back(
            {Tr::tr("Particles"), CellLayer::generate(area.size, [&](Point place) {
                 return cells[area.indexOf(place)];
             })});

        ImportReport &report = m_level.report;
        std::map<QString, std::int64_t> &counts = report.sourceCounts.emplace();
        for (const auto &[type, use] : m_uses) {
            if (use.count == 0)
                continue;
            counts[use.element.identifier] += use.count;
            const QString target =
                use.material ? m_materials.idOf(*use.material) : use.element.material;
            report.note({codeOf(use.element), target, use.count,
                         target.isEmpty()
                             ? Fit::LeftOut
                             : (target == use.element.material ? Fit::Mapped : Fit::Approximated)});
        }
        report.note({Tr::tr("particles stacked on others"), {}, stacked, Fit::LeftOut});
        report.note({Tr::tr("speeds of particles"), {}, moving, Fit::LeftOut});
        if (!m_lacking.isEmpty())
            report.warnings.append(
                Tr::tr(
                    "Silt lacks these elements, so each is a stand-in of its state and colour: %1.")
                    .arg(m_lacking.join(", ")));
        if (!m_fromMods.isEmpty())
            report.warnings.append(
                Tr::tr(
                    "These elements are unknown, perhaps a mod's, so each is a fixed stand-in: %1.")
                    .arg(m_fromMods.join(", ")));
    }

    PowderToyFile m_file;
    StandIns m_materials;
    std::map<int, Use> m_uses;
    QStringList m_lacking;
    QStringList m_fromMods;
    Level m_level;
};

} // namespace

Level readPowderToy(const QByteArray &bytes, const MaterialTable &materials)
{
    return Converter(bytes, materials).convert();
}

} // namespace silt::cells
