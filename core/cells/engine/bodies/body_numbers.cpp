#include "core/cells/engine/bodies/body_numbers.h"

#include "core/cells/engine/bodies/body_tuning.h"
#include "core/cells/engine/state/number_archive.h"
#include "core/cells/engine/state/soundness.h"

namespace silt::cells {
namespace {

constexpr double maxCoordinate = 2 * maxSide;
constexpr double maxAngle = 1e12;
constexpr double maxImpulse = 1e30;

/// Cells of one material that follow each other in a row of a body.
struct MaterialRun
{
    Point first;
    int length = 0;
    MaterialId material = MaterialId::Empty;
};

// Each function below passes the parts of something to a `BodyWriter` or a `BodyReader`, with
// their limits. Their order is part of the file format.

void transferPose(auto &archive, auto &pose)
{
    transfer(archive, pose.position, maxCoordinate);
    archive.number(pose.angle, -maxAngle, maxAngle);
}

void transferEnd(auto &archive, auto &end)
{
    archive.number(end.body, 0, Bodies::maxCount);
    transfer(archive, end.anchor, 2 * maxCoordinate);
}

void transferBody(auto &archive, auto &body)
{
    if (!archive.shape(body.shape))
        return;
    transferPose(archive, body.pose);
    transfer(archive, body.velocity, 2 * tuning::maxBodySpeed);
    archive.number(body.spin, -1, 1);
    transfer(archive, body.placement.origin, maxCoordinate);
    archive.number(body.placement.turns, -maxAngle, maxAngle);
    archive.list(body.hidden, BodyShape::maxCells, [&](auto &hidden) {
        transfer(archive, hidden.own, BodyShape::maxSide);
        archive.cell(hidden.cell);
    });
    transferPose(archive, body.rest.pose);
    archive.number(body.rest.rounds, 0, tuning::restingRounds);
    archive.number(body.rest.isAsleep, 0, 1);
    transfer(archive, body.rest.load.force, maxImpulse);
    archive.number(body.rest.load.torque, -maxImpulse, maxImpulse);
    archive.number(body.rest.surroundings, 0, UINT32_MAX);
    archive.number(body.rest.feelsFar, 0, 1);
}

void transferBodies(auto &archive, auto &bodies)
{
    const auto impulse = [&](auto &value) { archive.number(value, -maxImpulse, maxImpulse); };
    archive.list(bodies.list, Bodies::maxCount, [&](auto &body) { transferBody(archive, body); });
    archive.list(bodies.contacts, INT32_MAX, [&](auto &contact) {
        archive.number(contact.first, 1, Bodies::maxCount);
        archive.number(contact.second, 0, Bodies::maxCount);
        transfer(archive, contact.point, maxCoordinate);
        transfer(archive, contact.normal, 2);
        impulse(contact.normalImpulse);
        impulse(contact.frictionImpulse);
        archive.number(contact.creep, -maxCoordinate, maxCoordinate);
        archive.number(contact.gap, -maxCoordinate, maxCoordinate);
        archive.number(contact.rollingArm, 0, maxCoordinate);
        archive.number(contact.isLasting, 0, 1);
        transfer(archive, contact.slip, maxCoordinate);
        archive.number(contact.turn, -radiansPerTurn, radiansPerTurn);
    });
    archive.list(bodies.joints, SceneObject::maxPerScene, [&](auto &joint) {
        archive.number(joint.object, 0, SceneObject::maxPerScene);
        for (const std::size_t end : {0, 1}) {
            transferEnd(archive, joint.ends[end]);
            archive.number(joint.startAngles[end], -maxAngle, maxAngle);
        }
        archive.number(joint.startLength, 0, 4 * maxCoordinate);
        transfer(archive, joint.impulses.holding, maxImpulse);
        impulse(joint.impulses.motor);
        impulse(joint.impulses.lowerLimit);
        impulse(joint.impulses.upperLimit);
        archive.number(joint.isBroken, 0, 1);
    });
    if (archive.optional(bodies.grip)) {
        transfer(archive, bodies.grip->from, maxCoordinate);
        transferEnd(archive, bodies.grip->end);
        transfer(archive, bodies.grip->target, maxCoordinate);
        transfer(archive, bodies.grip->impulse, maxImpulse);
        archive.number(bodies.grip->isRenewed, 0, 1);
    }
}

void transferRuns(auto &archive, auto &runs)
{
    archive.list(runs, BodyShape::maxCells, [&](auto &run) {
        transfer(archive, run.first, BodyShape::maxSide);
        archive.number(run.length, 1, BodyShape::maxSide);
        archive.number(run.material, 1, materialIdCount - 1);
    });
}

struct BodyWriter : NumberWriter
{
    void cell(const Cell &value)
    {
        std::ranges::copy(std::bit_cast<CellBytes>(value), std::back_inserter(numbers));
    }

    bool shape(const std::shared_ptr<const BodyShape> &value)
    {
        std::vector<MaterialRun> runs;
        for (const auto &[own, material] : value ? value->cells() : std::span<const ShapeCell>()) {
            if (runs.empty() || runs.back().material != material
                || runs.back().first + Point{runs.back().length, 0} != own)
                runs.push_back({own, 0, material});
            ++runs.back().length;
        }
        transferRuns(*this, runs);
        return value != nullptr;
    }
};

struct BodyReader : NumberReader
{
    void cell(Cell &value)
    {
        CellBytes bytes{};
        for (std::uint8_t &byte : bytes)
            number(byte, 0, UINT8_MAX);
        value = std::bit_cast<Cell>(bytes);
        isSound = isSound && isPossible(value, setup);
    }

    bool shape(std::shared_ptr<const BodyShape> &value)
    {
        std::vector<MaterialRun> runs;
        transferRuns(*this, runs);
        std::vector<ShapeCell> cells;
        std::vector<Span> spans;
        for (const auto &[first, length, material] : runs) {
            isSound = isSound && setup.materials->contains(material)
                      && (*setup.materials)[material].isRigid()
                      && (cells.empty() || isInReadingOrder(cells.back().own, first))
                      && (cellsLeft -= length) >= 0;
            for (int x = 0; isSound && x < length; ++x)
                extendSpans(spans, cells.emplace_back(first + Point{x, 0}, material).own);
        }
        isSound = isSound && fitsInBody(spans) && connectedPieces(spans).size() <= 1;
        if (isSound && !cells.empty())
            value = std::make_shared<BodyShape>(std::move(cells), *setup.materials);
        return value != nullptr;
    }

    const WorldSetup &setup;
    /// Bodies may overlap, but a file must not ask for memory out of all proportion to its world.
    std::int64_t cellsLeft = 16 * setup.size.area() + BodyShape::maxCells;
};

bool isConsistent(const RigidBody &body)
{
    const std::span<const ShapeCell> cells = body.shape->cells();
    auto next = cells.begin();
    for (const auto &[own, cell] : body.hidden) {
        next = std::ranges::find(next, cells.end(), own, &ShapeCell::own);
        if (next == cells.end() || (next++)->material != cell.material)
            return false;
    }
    // The cells lag behind the pose by no more than their rounding.
    constexpr double slack = 4;
    const Vector centre = toVector(CellMap(body.placement).toWorld(cellOf(body.shape->centre())));
    return distance(centre, body.pose.position) < 2 * slack
           && std::abs(body.placement.turns * radiansPerTurn - body.pose.angle) < 1;
}

bool isConsistent(const Bodies &bodies, const ObjectLayer &layer)
{
    const auto exists = [&](BodyId id) { return id == BodyId::None || bodies.contains(id); };
    return std::ranges::all_of(bodies.ids(), [&](BodyId id) { return isConsistent(bodies[id]); })
           && std::ranges::all_of(bodies.contacts,
                                  [&](const Contact &contact) {
                                      return bodies.contains(contact.first)
                                             && exists(contact.second);
                                  })
           && std::ranges::all_of(bodies.joints,
                                  [&](const Joint &joint) {
                                      return joint.object < std::ssize(layer.objects)
                                             && layer.objects[joint.object].isJoint()
                                             && exists(joint.ends[0].body)
                                             && exists(joint.ends[1].body);
                                  })
           && (!bodies.grip || bodies.contains(bodies.grip->end.body));
}

} // namespace

std::vector<double> numbersOf(const Bodies &bodies)
{
    BodyWriter writer;
    transferBodies(writer, bodies);
    return std::move(writer.numbers);
}

std::optional<Bodies> bodiesFrom(std::span<const double> numbers, const WorldSetup &setup)
{
    Bodies bodies;
    BodyReader reader{{numbers}, setup};
    transferBodies(reader, bodies);
    return reader.isSound && reader.numbers.empty() && isConsistent(bodies, setup.settings.objects)
               ? std::optional(std::move(bodies))
               : std::nullopt;
}

} // namespace silt::cells
