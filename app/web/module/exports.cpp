// The functions that `engine.ts` calls. An instance of the module plays one level.

#include "app/web/module/answer.h"
#include "app/web/module/reports.h"
#include "core/cells/engine/play/brush_drag.h"
#include "core/cells/render/play_camera.h"

using namespace silt;
using namespace silt::cells;
using namespace silt::web;

namespace {

struct Instance
{
    Bytes incoming;
    std::optional<RecordedPlay> play;
    PlayCamera camera;
    std::vector<std::uint8_t> picture;
    std::optional<BrushDrag> drag;
} instance;

const WorldSetup &setup()
{
    return instance.play->pack().setup();
}

/// Returns the pieces that the drag has reached since the last time.
std::vector<Region> dragTo(int x, int y, int diameter, bool isPouring)
{
    return instance.drag->moveTo(nearestStorable({x, y}), diameter, instance.play->tick(),
                                 isPouring);
}

} // namespace

SILT_EXPORT("reserve") std::byte *reservePack(std::size_t size)
{
    instance.incoming.resize(size);
    return instance.incoming.data();
}

/// Answers with a description of the reserved pack, or with a text that says why it is refused.
SILT_EXPORT("load") void loadPack()
{
    std::variant<Pack, Refusal> result = readPack(std::exchange(instance.incoming, {}));
    if (Pack *pack = std::get_if<Pack>(&result))
        answerDescription(instance.play.emplace(std::move(*pack)).pack());
    else
        answer(std::get_if<Refusal>(&result)->message);
}

SILT_EXPORT("step") void stepPlay(int buttons, bool isAimed, int x, int y)
{
    instance.play->step({Buttons::ofBits(static_cast<std::uint8_t>(buttons)),
                         isAimed ? std::optional(nearestStorable({x, y})) : std::nullopt});
}

SILT_EXPORT("restart") void restartPlay()
{
    instance.play->restart();
}

SILT_EXPORT("rewind") void rewindPlay(double tick, bool isExact)
{
    if (isExact)
        instance.play->rewindTo(static_cast<Tick>(tick));
    else
        instance.play->rewindToAbout(static_cast<Tick>(tick));
}

SILT_EXPORT("retryTick") double retryTickOfPlay()
{
    return static_cast<double>(instance.play->retryTick());
}

SILT_EXPORT("undo") void undoStroke()
{
    instance.play->undo();
}

SILT_EXPORT("press") void pressBrush(int x, int y, bool isLimited)
{
    instance.play->beginStroke();
    instance.drag.emplace(
        reachOfSolver(isLimited ? setup().settings.objects : ObjectLayer(), setup().size),
        nearestStorable({x, y}), instance.play->tick());
}

SILT_EXPORT("spend") void spendAllowance(int x, int y, int diameter, int index)
{
    const Allowance &allowance = setup().settings.level.puzzle->allowances[index];
    for (const Region &piece : dragTo(x, y, diameter, pours(allowance, *setup().materials))) {
        if (instance.play->state().play->spent[index] < allowance.amount)
            instance.play->dab(Move{index, piece.spans()});
    }
}

SILT_EXPORT("paint") void paintMaterial(int x, int y, int diameter, MaterialId id)
{
    // What flows goes only into empty cells, so that pouring does not eat the walls.
    const bool flows = id != MaterialId::Empty && (*setup().materials)[id].phase != Phase::Fixed;
    Region reached;
    for (const Region &piece : dragTo(x, y, diameter, flows))
        reached = reached | piece;
    if (!reached.isEmpty())
        instance.play->dab(
            Paint{reached.spans(), id, flows ? PaintMode::FillEmpty : PaintMode::Replace});
}

/// Draws what the camera sees in a room of real pixels.
SILT_EXPORT("draw") void drawPicture(double width, double height)
{
    const State &state = instance.play->state();
    const Sight sight = instance.camera.follow(setup(), state, {width, height});
    const int step = PictureView::stepFor(1 / sight.zoom);
    const Box seen =
        Box{cellOf(sight.corner() - 0.5), {nearest(sight.size.x) + 2, nearest(sight.size.y) + 2}}
        & Box{{}, setup().size};
    const Box cells =
        Box::between({seen.corner.x / step * step, seen.corner.y / step * step}, seen.end());
    const Box pixels{
        {cells.corner.x / step, cells.corner.y / step},
        {divideRoundingUp(cells.size.width, step), divideRoundingUp(cells.size.height, step)}};
    instance.picture.resize(sizeof(Pixel) * pixels.size.area());
    instance.play->pack().draw(state, {cells, step}, instance.picture.data(),
                               sizeof(Pixel) * pixels.size.width);
    answerObject("zoom", sight.zoom, "origin",
                 Point{static_cast<int>(std::lround(-sight.corner().x * sight.zoom)),
                       static_cast<int>(std::lround(-sight.corner().y * sight.zoom))},
                 "step", step, "area", pixels, "address",
                 reinterpret_cast<std::uintptr_t>(instance.picture.data()));
}

SILT_EXPORT("status") void reportStatus(bool isPointing, int x, int y)
{
    answerStatus(*instance.play, isPointing ? std::optional(Point{x, y}) : std::nullopt);
}

SILT_EXPORT("take") void reportTake()
{
    answerTake(*instance.play);
}

SILT_EXPORT("hash") void reportHash()
{
    answer(toHex(hashOf(instance.play->state())));
}
