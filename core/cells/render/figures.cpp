#include "core/cells/render/figures.h"

#include "core/cells/render/sprites.h"

namespace silt::cells {
namespace {

/// Which frame of a sprite is drawn, and how.
struct SpritePose
{
    int row = 0;
    int frame = 0;
    bool isMirrored = false;
    std::uint8_t glow = 0;
    int redness = 0;   ///< in 255ths
    int dissolved = 0; ///< the 255ths of its pixels that have gone
    Speck::Depth depth = Speck::Depth::Behind;
};

class FigurePainter
{
public:
    FigurePainter(Size world, const std::function<void(const Speck &)> &add)
        : m_world{{}, world}
        , m_add(add)
    {
    }

    /// Scales a frame to the height of a box, and stands it on the middle of that.
    void stand(const SpriteSheet &sprite, const Box &box, const SpritePose &pose) const
    {
        const Size frame = sprite.frameSize();
        const int height = std::min(box.size.height, tallest);
        const Size size{
            std::clamp(frame.width * height / std::max(frame.height, 1), 1, 4 * tallest), height};
        const Box cells{{box.corner.x + (box.size.width - size.width) / 2, box.end().y - height},
                        size};
        draw(sprite, cells, pose, [&](Point at) {
            return Point{at.x * frame.width / size.width, at.y * frame.height / size.height};
        });
    }

    /// Stretches a frame across a box, and repeats it down it.
    void tile(const SpriteSheet &sprite, const Box &box, const SpritePose &pose) const
    {
        const Size frame = sprite.frameSize();
        const Box cells{box.corner, {std::min(box.size.width, tallest), box.size.height}};
        draw(sprite, cells, pose, [&](Point at) {
            return Point{at.x * frame.width / cells.size.width, at.y % frame.height};
        });
    }

private:
    /// A figure in a larger box stays this large, so that drawing it is never slow.
    static constexpr int tallest = SceneObject::maxActorSide;

    template<typename PixelOf>
    void draw(const SpriteSheet &sprite, const Box &cells, const SpritePose &pose,
              const PixelOf &pixelOf) const
    {
        const Size frame = sprite.frameSize();
        if (frame.area() == 0)
            return;
        (cells & m_world).forEach([&](Point cell) {
            const Point at = pixelOf(cell - cells.corner);
            const int column = pose.frame % sprite.frames * frame.width
                               + (pose.isMirrored ? frame.width - 1 - at.x : at.x);
            const std::size_t index = sprite.pixels.row(
                std::min(pose.row, sprite.rows - 1) * frame.height + at.y)[column];
            if (index == 0 || index >= sprite.colours.size()
                || (pose.dissolved > 0
                    && Random(Seed{}).at(at.x, at.y).below(255) < pose.dissolved))
                return;
            m_add({cell,
                   {blend(sprite.colours[index], {255, 60, 50}, pose.redness), 255, pose.glow,
                    Matter::Figure},
                   pose.depth});
        });
    }

    Box m_world;
    const std::function<void(const Speck &)> &m_add;
};

void drawObject(const FigurePainter &painter, const SceneObject &object, bool isOn, bool isPowered,
                Tick tick)
{
    using enum SceneObject::Type;
    const auto beat = static_cast<int>(tick / 10 % 720);
    const SpriteSheet *const sprite = spriteOf(object);
    if (object.type == Ladder)
        painter.tile(*sprite, object.box, {});
    else if (object.type == Plate)
        painter.tile(*sprite,
                     Box::between({object.box.corner.x, object.box.end().y - 3}, object.box.end()),
                     {.row = isOn ? 1 : 0});
    else if (object.type == Pickup && !isOn)
        painter.stand(*sprite, {object.box.corner - Point{0, beat / 3 % 2}, object.box.size},
                      {.frame = beat, .glow = 30});
    else if (object.type == Lever || object.type == Checkpoint)
        painter.stand(
            *sprite, object.box,
            {.row = isOn ? 1 : 0, .frame = beat, .glow = static_cast<std::uint8_t>(isOn ? 8 : 0)});
    else if (object.type == Exit)
        painter.stand(
            *sprite, object.box,
            {.row = isPowered ? 1 : 0, .glow = static_cast<std::uint8_t>(isPowered ? 7 : 0)});
    else if (object.type == Fan)
        painter.stand(*sprite, object.box,
                      {.frame = isPowered ? static_cast<int>(tick / 3 % 2) : 0});
    else if (object.type == Text && object.inputs.empty())
        painter.stand(*sprite, object.box, {});
}

void drawActor(const FigurePainter &painter, const ObjectLayer &layer, const Actor &actor)
{
    const SceneObject &object = layer.objects[actor.object];
    const SpriteSheet &sprite = *spriteOf(object);
    const double cellsPerFrame = std::max(object.box.size.height / 2.8, 2.0);
    int frame = static_cast<int>(actor.stride / cellsPerFrame);
    // A jump goes through its frames once, from rising to falling.
    if (actor.stance == Stance::Jumping)
        frame = std::clamp(static_cast<int>((actor.velocity.y + 2) / 4 * sprite.frames), 0,
                           sprite.frames - 1);
    const bool isPlayer = object.type == SceneObject::Type::Player;
    painter.stand(sprite, actor.boxIn(layer),
                  {.row = static_cast<int>(actor.stance),
                   .frame = frame,
                   .isMirrored = actor.facing < 0,
                   .glow = static_cast<std::uint8_t>(isPlayer ? 12 : 0),
                   .redness = !actor.isAlive() || actor.hurtTicks % 8 >= 4 ? 150 : 0,
                   .dissolved = std::min(actor.deadTicks * 7, 255),
                   .depth = Speck::Depth::Among});
}

} // namespace

void drawFigures(const WorldSetup &setup, const PlayState &play, Tick tick,
                 const std::function<void(const Speck &)> &add)
{
    const ObjectLayer &layer = setup.settings.objects;
    const FigurePainter painter(setup.size, add);
    const Wiring wiring(layer);
    for (std::size_t index = 0; index < play.outputs.size(); ++index)
        drawObject(painter, layer.objects[index], play.outputs[index].isOn,
                   play.isPowered(layer, wiring, index), tick);
    for (const Actor &actor : play.actors)
        drawActor(painter, layer, actor);
}

} // namespace silt::cells
