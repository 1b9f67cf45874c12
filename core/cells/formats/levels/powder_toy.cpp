#include "core/cells/formats/levels/powder_toy.h"

#include "core/cells/formats/levels/powder_toy_file.h"
#include "core/cells/formats/levels/powder_toy_table.h"
#include "core/cells/formats/levels/stand_ins.h"
#include "core/io/tr.h"

namespace silt::cells {
namespace {

using Fit = Mapping::Fit;
using Element = PowderToyTable::Element;

constexpr double freezingKelvins = 273.15;

class SaveConverter
{
public:
    SaveConverter(const QByteArray &bytes, const MaterialTable &materials)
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
        takeSigns();
        return std::move(m_level);
    }

private:
    struct Use
    {
        Element element;
        std::int64_t count = 0;
        std::int64_t kept = 0;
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
            const auto known = m_table.byIdentifier.find(named->second);
            element = known != m_table.byIdentifier.end() ? known->second : Element{named->second};
        } else if (const auto known = m_table.byNumber.find(type);
                   known != m_table.byNumber.end()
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
            (m_table.byIdentifier.contains(element.identifier) ? m_lacking : m_fromMods)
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
                       minTemperature, maxTemperature);
        // A stamp is only part of a level, so it gets solid edges to keep its cells from falling
        // out.
        world.settings.edges =
            m_file.edgeMode == 0 && m_file.blocks == wholeScreen ? Edges::Open : Edges::Solid;
        const auto warnIf = [this](bool differs, const QString &warning) {
            if (differs)
                m_level.report.warnings.append(warning);
        };
        warnIf(m_file.edgeMode == 2, Tr::tr("Its edges wrap around, and here they are solid."));
        warnIf(m_file.gravityMode != 0,
               Tr::tr("Its gravity is not the usual one, and here it points down."));
        warnIf(m_file.hasNewtonianGravity,
               Tr::tr("It has Newtonian gravity, and here nothing attracts anything else."));
        warnIf(m_file.isHeatOff, Tr::tr("Its heat is switched off, and here heat flows, so that "
                                        "things may melt, boil or burn."));
        warnIf(m_file.airMode != 0, Tr::tr("Its air is switched off, wholly or in part, and here "
                                           "the air moves."));
    }

    void takeSigns()
    {
        for (const auto &[text, place, isLink] : m_file.signs) {
            const Point corner{std::clamp(place.x, 0, m_file.size().width - 1),
                               std::clamp(place.y, 0, m_file.size().height - 1)};
            m_level.world.settings.objects.add(
                {.name = text.toStdString(), .box = {corner, {1, 1}}});
            m_level.report.note({Tr::tr("signs"), Tr::tr("markers"), 1});
            m_level.report.note({Tr::tr("links of signs"), {}, isLink ? 1 : 0, Fit::LeftOut});
        }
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
            const auto known = m_table.walls.find(code);
            using Wall = PowderToyTable::Wall;
            const Wall wall =
                known != m_table.walls.end() ? known->second : Wall{QString::number(code)};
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
        ++use->kept;
        // A spark is a state of its conductor.
        if (const auto carried = static_cast<int>(particle.carried & ((1U << m_file.typeBits) - 1));
            carried != 0 && use->element.identifier == "DEFAULT_PT_SPRK")
            use = &useOf(carried);
        LayerCell cell{
            materialOf(*use),
            {},
            std::clamp(particle.kelvins - freezingKelvins, minTemperature, maxTemperature)};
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
        std::vector<PowderToyFile::Particle> kept(area.size.area());
        std::int64_t stacked = 0;
        std::int64_t moving = 0;
        m_file.forEachParticle([&](const PowderToyFile::Particle &particle) {
            if (particle.type == 0)
                return;
            ++useOf(particle.type).count;
            moving += particle.isMoving ? 1 : 0;
            // As in The Powder Toy, the last of a stack is the one that others meet.
            PowderToyFile::Particle &earlier = kept[area.indexOf(particle.place)];
            stacked += earlier.type != 0 ? 1 : 0;
            if (earlier.type == 0 || !useOf(particle.type).element.isEnergy
                || useOf(earlier.type).element.isEnergy)
                earlier = particle;
        });
        m_level.layers.push_back(
            {Tr::tr("Particles"), CellLayer::generate(area.size, [&](Point place) {
                 const PowderToyFile::Particle &particle = kept[area.indexOf(place)];
                 return particle.type != 0 ? cellOf(particle) : LayerCell();
             })});

        ImportReport &report = m_level.report;
        std::map<QString, std::int64_t> &counts = report.sourceCounts.emplace();
        for (const auto &[type, use] : m_uses) {
            if (use.count == 0)
                continue;
            counts[use.element.identifier] += use.count;
            const QString target =
                use.material ? m_materials.idOf(*use.material) : use.element.material;
            report.note({codeOf(use.element), target, use.kept,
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

    const PowderToyTable &m_table = PowderToyTable::get();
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
    return SaveConverter(bytes, materials).convert();
}

} // namespace silt::cells
