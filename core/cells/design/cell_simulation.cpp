#include "core/cells/design/cell_simulation.h"

#include "core/base/packer.h"
#include "core/cells/engine/bodies/body_numbers.h"
#include "core/cells/engine/play/readings.h"
#include "core/cells/engine/world.h"
#include "core/io/tr.h"

namespace silt::cells {
namespace {

Amounts toAmounts(const Counts &counts, const MaterialTable &materials)
{
    Amounts amounts(materials.materials().size() + 1);
    for (std::size_t index = 0; index < amounts.size(); ++index)
        amounts[index] = static_cast<double>(counts[index]);
    return amounts;
}

/// The list is empty if there are no `blocks`.
template<typename Blocks>
auto packPlanes(const Blocks *blocks, Packer &packer)
{
    std::vector<decltype(packer.pack(blocks->pressure))> packed;
    for (const auto &plane : Blocks::planes()) {
        if (blocks)
            packed.push_back(packer.pack(blocks->*plane.values));
    }
    return packed;
}

template<typename Blocks, typename Value>
std::shared_ptr<Blocks> unpackPlanes(const std::vector<Packed<Value>> &packed, Size size)
{
    const auto blocks = packed.empty() ? nullptr : std::make_shared<Blocks>(size);
    for (std::size_t index = 0; index < packed.size(); ++index)
        (*blocks).*Blocks::planes()[index].values = Packer::unpack(packed[index]);
    return blocks;
}

class CellSimulation final : public Simulation
{
public:
    CellSimulation(const WorldSetup &setup, Seed seed, const StepOptions &options)
        : m_world(setup, seed, options)
    {
    }

    void step(StepMetrics &metrics) override { m_world.step(metrics); }
    void apply(const Edit &edit) override
    {
        std::visit([this](const auto &action) { carryOut(action); }, CellEdit::of(edit).action);
        if (!edit.isPlay())
            m_world.noteAssistance();
    }
    void setStudy(const StudyPointer &study) override { m_world.setStudy(study); }
    Ending ending() const override { return m_world.ending(); }
    SnapshotPointer snapshot() override
    {
        return std::make_shared<CellSnapshot>(m_world.setup(), m_world.capture());
    }
    void restore(const Snapshot &snapshot) override
    {
        m_world.restore(CellSnapshot::of(snapshot).state, CellSnapshot::of(snapshot).setup);
    }

    Tick tick() const override { return m_world.tick(); }
    Amounts amounts() const override
    {
        return toAmounts(m_world.counts(), *m_world.setup().materials);
    }
    double awakeShare() const override { return m_world.awakeShare(); }

private:
    // A take that was edited by hand may name a material before its time, or drop one.

    void carryOut(const Paint &paint)
    {
        if (m_world.setup().materials->contains(paint.ink.value_or(MaterialId::Empty)))
            m_world.paint(paint);
    }
    void carryOut(const Tinting &tinting) { m_world.tint(tinting); }
    void carryOut(const Pasting &pasting)
    {
        const WorldSetup &setup = m_world.setup();
        const Random random = m_world.paintRandom();
        std::vector<std::pair<Point, Cell>> cells;
        pasting.cells->forEachPainted([&](Point place, const LayerCell &cell) {
            const Point target = pasting.corner + place;
            if (setup.size.contains(target))
                cells.emplace_back(target, liveCell(cell, setup, target, random));
        });
        m_world.put(cells);
    }
    void carryOut(const Warming &warming) { m_world.warm(warming); }
    void carryOut(const Gust &gust) { m_world.blow(gust); }
    void carryOut(const Grab &grab) { m_world.grab(grab); }
    void carryOut(const Input &input) { m_world.hold(input); }
    void carryOut(const Move &move) { m_world.makeMove(move); }
    void carryOut(const SetupChange &setupChange)
    {
        WorldSetup setup = m_world.setup();
        setup.settings = setupChange.settings;
        if (setupChange.materials && setupChange.materials->beginsWith(*setup.materials))
            setup.materials = setupChange.materials;
        m_world.reconfigure(setup);
    }
    World m_world;
};

} // namespace

Amounts CellSnapshot::amounts() const
{
    return toAmounts(countAll(state), *setup.materials);
}

std::size_t CellSnapshot::bytes() const
{
    std::size_t total = sizeof(*this) + state.flyers.size() * sizeof(Flyer);
    state.tiles.forEachTile([&](Point, const CellTile &tile) { total += tile.bytes().size(); });
    if (state.air)
        total += Airflow::planes().size() * std::span(state.air->pressure).size_bytes();
    if (state.liquid) {
        total += LiquidFlow::planes().size() * std::span(state.liquid->pressure).size_bytes()
                 + std::span(state.liquid->surface).size_bytes();
    }
    if (state.rooms)
        total +=
            std::span(state.rooms->list).size_bytes() + std::span(state.rooms->runs).size_bytes();
    for (const RigidBody &body : state.bodies ? state.bodies->list : std::span<const RigidBody>())
        total += sizeof body + (body.shape ? body.shape->cells().size_bytes() : 0);
    return total;
}

QStringList CellSnapshot::warnings() const
{
    QStringList warnings;
    const auto &[blasts, bodyCount, bodySize] = state.overruns;
    if (blasts)
        warnings << Tr::tr("There were too many blasts at once, so some only pushed the air, first "
                           "at tick %1.")
                        .arg(*blasts);
    if (bodyCount)
        warnings << Tr::tr("There were %1 bodies already, so more pieces did not become ones, "
                           "first at tick %2.")
                        .arg(Bodies::maxCount)
                        .arg(*bodyCount);
    if (bodySize)
        warnings << Tr::tr("A loose piece stayed in place at tick %1, as a body has at most %2 "
                           "cells, and %3 on a side.")
                        .arg(*bodySize)
                        .arg(BodyShape::maxCells)
                        .arg(BodyShape::maxSide);
    return warnings;
}

std::optional<Whereabouts> CellSnapshot::whereabouts() const
{
    const ObjectLayer &layer = setup.settings.objects;
    const Actor *player = state.play ? state.play->player(layer) : nullptr;
    if (!player)
        return std::nullopt;
    const Tick death = state.tick - std::max(player->deadTicks - 1, 0);
    return Whereabouts{player->boxIn(layer).centre(),
                       player->isAlive() ? std::nullopt : std::optional(death)};
}

Reading CellSnapshot::measure(Quantity quantity, const Zone &zone, SubstanceFilter filter) const
{
    return readingIn(setup, state, quantity, zone, filter);
}

std::optional<Place> CellSnapshot::movementSince(const Measurable &earlier) const
{
    return movementBetween(of(earlier).state, state);
}

PackedSnapshot CellSnapshot::pack(Packer &packer) const
{
    const Rooms none;
    const Rooms &closed = state.rooms ? *state.rooms : none;
    return [rooms = packer.pack(closed.list), roomRuns = packer.pack(closed.runs), setup = setup,
            tick = state.tick, tiles = packer.pack(state.tiles), flyers = packer.pack(state.flyers),
            air = packPlanes(state.air.get(), packer),
            liquid = packPlanes(state.liquid.get(), packer),
            surface = state.liquid ? packer.pack(state.liquid->surface) : Packed<std::int16_t>(),
            bodies = packer.pack(state.bodies ? numbersOf(*state.bodies) : std::vector<double>()),
            overruns = state.overruns, play = state.play,
            residues = state.residues](Packer &owner) {
        const std::shared_ptr<LiquidFlow> flow = unpackPlanes<LiquidFlow>(liquid, setup.size);
        if (flow)
            flow->surface = Packer::unpack(surface);
        State whole{tick, owner.unpack<CellTile>(tiles), Packer::unpack(flyers),
                    unpackPlanes<Airflow>(air, setup.size), flow};
        if (Rooms unpacked{Packer::unpack(rooms), Packer::unpack(roomRuns)}; !unpacked.list.empty())
            whole.rooms = std::make_shared<Rooms>(std::move(unpacked));
        if (const std::vector<double> numbers = Packer::unpack(bodies); !numbers.empty())
            whole.bodies = std::make_shared<Bodies>(bodiesFrom(numbers, setup).value());
        whole.overruns = overruns;
        whole.play = play;
        whole.residues = residues;
        return std::make_shared<CellSnapshot>(setup, std::move(whole));
    };
}

std::unique_ptr<Simulation> createCellSimulation(const WorldSetup &setup, Seed seed,
                                                 const StepOptions &options)
{
    return std::make_unique<CellSimulation>(setup, seed, options);
}

} // namespace silt::cells
