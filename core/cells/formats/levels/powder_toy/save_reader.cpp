#include "core/cells/formats/levels/powder_toy/save_reader.h"

#include "core/cells/formats/levels/powder_toy/save_materials.h"
#include "core/io/tr.h"

namespace silt::cells {
namespace {

using Fit = Mapping::Fit;
using Particle = PowderToyFile::Particle;
using Stored = PowderToyTable::Stored;

/// Portals and antennas are joined by their tints, and in that program by their temperatures.
Rgb tintOfChannel(double kelvins)
{
    const int channel = std::clamp(static_cast<int>((kelvins - 73.15) / 100 + 1), 0, 100);
    return {static_cast<std::uint8_t>(60 + channel * 53 % 180),
            static_cast<std::uint8_t>(160 - channel),
            static_cast<std::uint8_t>(90 + channel * 97 % 150)};
}

/// Returns the particle that stays in each pixel, in reading order. As in The Powder Toy, the last
/// of a stack is the one that others meet.
std::vector<Particle> uppermostIn(const PowderToyFile &file)
{
    const Box area{{}, file.size()};
    std::map<int, bool> energies;
    std::vector<Particle> kept(area.size.area());
    const auto isEnergy = [&](int type) {
        if (!energies.contains(type))
            energies[type] = PowderToyTable::get().elementIn(file, type).isEnergy;
        return energies[type];
    };
    file.forEachParticle([&](const Particle &particle) {
        Particle &earlier = kept[area.indexOf(particle.place)];
        if (particle.type != 0
            && (earlier.type == 0 || !isEnergy(particle.type) || isEnergy(earlier.type)))
            earlier = particle;
    });
    return kept;
}

class SaveConverter
{
public:
    SaveConverter(const QByteArray &bytes, const MaterialTable &materials, bool isNewScene)
        : m_file(PowderToyFile::read(bytes))
        , m_kept(uppermostIn(m_file))
        , m_materials(m_file, m_kept, materials, isNewScene)
    {
    }

    Level convert()
    {
        takeSettings();
        takeWalls();
        takeParticles();
        reportParticles();
        m_level.world.materials = m_materials.finish();
        takeSigns();
        return std::move(m_level);
    }

private:
    void takeSettings()
    {
        constexpr double usualKelvins = 295.15;
        constexpr Size wholeScreen{153, 96};
        WorldSetup &world = m_level.world;
        world.size = m_file.size();
        world.settings.ambient =
            std::round(PowderToyFile::celsiusOf(m_file.ambientKelvins.value_or(usualKelvins)));
        world.settings.airInsulates = !m_file.hasAmbientHeat;
        world.settings.solidsStay = true;
        if (m_file.gravityMode == 1)
            world.settings.gravityDirection = GravityDirection::None;
        // A stamp is only part of a level, so it gets solid edges to keep its cells from falling
        // out.
        world.settings.edges =
            m_file.edgeMode == 0 && m_file.blocks == wholeScreen ? Edges::Open : Edges::Solid;
        const auto warnIf = [this](bool differs, const QString &warning) {
            if (differs)
                m_level.report.warnings.append(warning);
        };
        warnIf(m_file.edgeMode == 2, Tr::tr("Its edges wrap around, and here they are solid."));
        warnIf(m_file.gravityMode > 1,
               Tr::tr("Its gravity is not the usual one, and here it points down."));
        warnIf(m_file.hasNewtonianGravity,
               Tr::tr("It has Newtonian gravity, and here only holes and gravity pumps attract."));
        warnIf(m_file.isHeatOff,
               Tr::tr("Its heat is switched off, so here nothing melts, boils or freezes."));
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
                inks[code] = m_materials.list().provide(
                    {wall.material, wall.title, Phase::Fixed, {128, 128, 128}});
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

    /// The cells of a pipe repeat three stages along it. So no stage comes before its first cell,
    /// and none after its last.
    std::optional<MaterialId> endOfPipeAt(Point place)
    {
        const auto stageAt = [&](Point other) {
            const Box area{{}, m_file.size()};
            const Particle particle =
                area.contains(other) ? m_kept[area.indexOf(other)] : Particle();
            return particle.type != 0
                           && m_materials.elementOf(particle.type).stored == Stored::Course
                       ? static_cast<int>(particle.first >> 18 & 3)
                       : 0;
        };
        std::bitset<4> around;
        Box{place, {1, 1}}.shrunk(-1).forEach([&](Point other) { around.set(stageAt(other)); });
        const int stage = stageAt(place);
        const bool hasEarlier = around[(stage + 1) % 3 + 1];
        const bool hasLater = around[stage % 3 + 1];
        if (stage == 0 || hasEarlier == hasLater)
            return std::nullopt;
        return m_materials.list().provide({hasLater ? "intake" : "outlet"});
    }

    LayerCell cellOf(const Particle &particle)
    {
        const Stored stored = m_materials.elementOf(particle.type).stored;
        ++m_keptCounts[particle.type];
        LayerCell cell{m_materials.materialOf(particle)};
        if (stored == Stored::Course)
            cell.ink = endOfPipeAt(particle.place).value_or(*cell.ink);
        if (stored < Stored::Channel)
            cell.temperature = particle.celsius();
        if (stored == Stored::Channel)
            cell.tint = tintOfChannel(particle.kelvins);
        else if (particle.decorationAlpha > 0)
            cell.tint = blend(m_materials.elementOf(m_materials.matterOf(particle)).colour,
                              particle.decoration, particle.decorationAlpha);
        return cell;
    }

    void takeParticles()
    {
        const Box area{{}, m_file.size()};
        m_level.layers.push_back(
            {Tr::tr("Particles"), CellLayer::generate(area.size, [&](Point place) {
                 const Particle &particle = m_kept[area.indexOf(place)];
                 return particle.type != 0 ? cellOf(particle) : LayerCell();
             })});
    }

    void reportParticles()
    {
        ImportReport &report = m_level.report;
        std::map<int, std::int64_t> counts;
        std::int64_t stacked = 0;
        std::int64_t moving = 0;
        m_file.forEachParticle([&](const Particle &particle) {
            ++counts[particle.type];
            moving += particle.isMoving ? 1 : 0;
        });
        counts.erase(0);
        report.sourceCounts.emplace();
        for (const auto &[type, count] : counts) {
            const PowderToyTable::Element &element = m_materials.elementOf(type);
            (*report.sourceCounts)[element.identifier] += count;
            stacked += count - m_keptCounts[type];
            if (m_keptCounts[type] > 0)
                report.note({element.code(), m_materials.idOf(type), m_keptCounts[type],
                             element.material.isEmpty() || element.isPartial ? Fit::Approximated
                                                                             : Fit::Mapped});
        }
        report.note({Tr::tr("particles stacked on others"), {}, stacked, Fit::LeftOut});
        report.note({Tr::tr("speeds of particles"), {}, moving, Fit::LeftOut});
        report.note({Tr::tr("settings of particles, for which the scene has no room"),
                     {},
                     m_materials.simplified(),
                     Fit::LeftOut});
        QStringList lacking;
        QStringList fromMods;
        for (const PowderToyTable::Element &element : m_materials.standIns())
            (m_table.byIdentifier.contains(element.identifier) ? lacking : fromMods)
                .append(element.code());
        if (!lacking.isEmpty())
            report.warnings.append(
                Tr::tr(
                    "Silt lacks these elements, so each is a stand-in of its state and colour: %1.")
                    .arg(lacking.join(", ")));
        if (!fromMods.isEmpty())
            report.warnings.append(
                Tr::tr(
                    "These elements are unknown, perhaps a mod's, so each is a fixed stand-in: %1.")
                    .arg(fromMods.join(", ")));
    }

    const PowderToyTable &m_table = PowderToyTable::get();
    PowderToyFile m_file;
    std::vector<Particle> m_kept;
    PowderToyMaterials m_materials;
    std::map<int, std::int64_t> m_keptCounts; ///< by type
    Level m_level;
};

} // namespace

Level readPowderToy(const QByteArray &bytes, const MaterialTable &materials, bool isNewScene)
{
    return SaveConverter(bytes, materials, isNewScene).convert();
}

} // namespace silt::cells
