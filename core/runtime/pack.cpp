#include "core/runtime/pack.h"

#include "core/cells/engine/world.h"
#include "core/runtime/property_transfer.h"
#include "core/runtime/setup_bytes.h"
#include "core/runtime/state_bytes.h"

#include <cmath>

namespace silt::cells {
namespace {

constexpr std::array<char, 8> packSignature{'S', 'I', 'L', 'T', 'P', 'A', 'C', 'K'};
/// Raise this when the layout changes, as it does with each new property.
constexpr int packLayout = 3;
constexpr std::size_t maxBackdrops = 256;

void transferProbe(auto &archive, auto &probe)
{
    constexpr double farthest = 1e9;
    archive.text(probe.name);
    archive.number(probe.quantity, 0, static_cast<int>(Quantity::Passed));
    if (archive.optional(probe.material))
        archive.text(*probe.material);
    int flatAxes = 0;
    for (const auto axis : {&Place::x, &Place::y, &Place::z}) {
        auto &low = probe.zone.low.*axis;
        auto &high = probe.zone.high.*axis;
        archive.number(low, -farthest, farthest);
        archive.number(high, low, farthest);
        archive.require(low == std::trunc(low) && high == std::trunc(high));
        flatAxes += low == high ? 1 : 0;
    }
    archive.require(flatAxes == (probe.isLine() ? 1 : 0) && !probe.zone.isFlatAlong(Axis::Z));
}

void transferStudy(auto &archive, auto &study)
{
    constexpr Limits anyNumber{-1e300, 1e300};
    constexpr Limits anyTick{0, static_cast<double>(lastTick)};
    const PropertyTransfer properties(archive, 0);
    archive.list(study.probes, Study::maxProbes,
                 [&](auto &probe) { transferProbe(archive, probe); });
    archive.list(study.goals, Study::maxGoals, [&](auto &goal) {
        archive.text(goal.name);
        archive.number(goal.subject, 0, static_cast<int>(Goal::Subject::Rest));
        archive.number(goal.probe, 0, Study::maxProbes);
        archive.require(goal.subject != Goal::Subject::Probe || goal.probe < study.probes.size());
        archive.text(goal.material);
        properties(goal.atLeast, anyNumber);
        properties(goal.atMost, anyNumber);
        archive.number(goal.when, 0, static_cast<int>(Goal::When::Always));
        properties(goal.first, anyTick);
        properties(goal.last, anyTick);
        archive.require(goal.last || goal.when == Goal::When::Always);
    });
}

void transferScenery(auto &archive, auto &scenery)
{
    archive.number(scenery.daylight, 0, 1);
    transferColour(archive, scenery.daylightColour);
    archive.number(scenery.shadows, 0, 1);
    archive.list(scenery.sky, Scenery::maxSkyColours,
                 [&](auto &colour) { transferColour(archive, colour); });
    archive.number(scenery.tints, 0, static_cast<int>(Scenery::Tints::Exact));
}

void transferPicture(ByteWriter &writer, const PackedBackdrop &backdrop, Size /*size*/)
{
    writer.block(std::span(backdrop.materials));
    writer.block(std::span(backdrop.colours));
}

void transferPicture(ByteReader &reader, PackedBackdrop &backdrop, Size size)
{
    if (!reader.has(size.area() * (sizeof(MaterialId) + sizeof(Pixel))))
        return;
    backdrop.materials.resize(size.area());
    backdrop.colours.resize(size.area());
    reader.block(std::span(backdrop.materials));
    reader.block(std::span(backdrop.colours));
}

void transferSurroundings(auto &archive, auto &pack)
{
    constexpr double maxSeed = 0x1p53;
    archive.number(pack.seed, 0, maxSeed);
    transferStudy(archive, pack.study);
    transferScenery(archive, pack.scenery);
    archive.list(pack.backdrops, maxBackdrops, [&](auto &backdrop) {
        auto &[side, opacity, parallax, glows, clings] = backdrop.settings;
        archive.number(side, 0, static_cast<int>(Backdrop::Side::InFront));
        archive.number(opacity, 0, 1);
        archive.number(parallax, 0, Backdrop::maxParallax);
        archive.number(glows, 0, 1);
        archive.number(clings, 0, 1);
        transferPicture(archive, backdrop, pack.setup.size);
    });
}

std::string versionText(std::size_t revision, std::size_t layout)
{
    return "engine revision " + std::to_string(revision) + " (pack layout " + std::to_string(layout)
           + ")";
}

} // namespace

Bytes bytesOf(const Pack &pack)
{
    ByteWriter writer;
    writer.block(std::span(packSignature));
    writer.number(engineRevision, 0, 0);
    writer.number(packLayout, 0, 0);
    writeSetup(writer, pack.setup);
    transferSurroundings(writer, pack);
    writeState(writer, pack.start, pack.setup, pack.seed);
    return writer.take();
}

std::variant<Pack, Refusal> readPack(std::span<const std::byte> bytes)
{
    ByteReader reader(bytes);
    std::array<char, packSignature.size()> signature{};
    reader.block(std::span(signature));
    const std::size_t revision = reader.count(INT32_MAX);
    const std::size_t layout = reader.count(INT32_MAX);
    if (signature != packSignature || !reader.isSound())
        return Refusal{.message = "this is not a pack of a Silt level"};
    if (revision != engineRevision || layout != packLayout)
        return Refusal{Refusal::Cause::OtherRevision,
                       "the pack is for " + versionText(revision, layout) + ", but this is "
                           + versionText(engineRevision, packLayout) + "; export it again"};
    Pack pack{readSetup(reader)};
    if (!reader.isSound())
        return Refusal{.message = "the pack's materials or objects are damaged"};
    transferSurroundings(reader, pack);
    if (!reader.isSound())
        return Refusal{.message = "the pack's goals or backdrops are damaged"};
    pack.start = readState(reader, pack.setup, pack.seed);
    if (!reader.isSoundAndDone() || pack.start.tick != 0)
        return Refusal{.message = "the pack's cells are damaged"};
    return pack;
}

} // namespace silt::cells
