#include "core/io/tr.h"
#include "core/terrain/design/terrain_edit.h"
#include "editor/document/step_text.h"
#include "editor/document/stroke.h"
#include "editor/terrain/tools/tools.h"
#include "editor/view/marks.h"

#include <QTimer>

namespace silt::terrain {
namespace {

/// Outside a playing run, a held tool is applied once in this many ticks' time, and does that many
/// ticks' work.
constexpr int ticksABeat = 3;

glm::vec3 positionOf(const ColumnPoint &spot)
{
    return {spot.column.x + 0.5, widthsOf(spot.level), spot.column.y + 0.5};
}

QString nameOf(Dab::Action action)
{
    return std::array{Tr::tr("Pour"),  Tr::tr("Dig"),   Tr::tr("Flatten"), Tr::tr("Smooth"),
                      Tr::tr("Build"), Tr::tr("Carve"), Tr::tr("Rain"),    Tr::tr("Wind")}
        [static_cast<std::size_t>(action)];
}

QString nameOfStroke(const Dab &dab, const Setup &setup)
{
    if (dab.action != Dab::Action::Pour && dab.action != Dab::Action::Build)
        return nameOf(dab.action);
    return stepText(nameOf(dab.action),
                    setup.substances()[static_cast<std::size_t>(dab.material)].name);
}

class SculptTool final : public Tool
{
public:
    SculptTool(TerrainToolContext &context, const OrbitCamera &camera)
        : m_context(context)
        , m_camera(camera)
    {
        m_beat.setInterval(1000 * ticksABeat / ticksPerSecond);
        m_beat.callOnTimeout(this, [this] { work(); });
    }

    void press(const Pointer &pointer, Button /*button*/) override
    {
        const SnapshotPointer world = m_context.document().world();
        const std::optional<GroundHit> hit = hitAt(*world, pointer);
        if (!hit || !m_context.document().acceptsPaint())
            return;
        const Dab dab = dabAt(hit->spot, pointer);
        m_drag = std::make_unique<Drag>(m_context.document(), dab, world);
        if (isBall(dab.action)) {
            const bool isLevel = (dab.action == Dab::Action::Carve) != pointer.hasShift;
            const glm::vec3 right = m_camera.perspective().axes()[0];
            m_drag->normal = isLevel ? glm::vec3(0, 1, 0) : glm::cross(right, glm::vec3(0, 1, 0));
        } else {
            m_beat.start();
        }
        work();
    }

    void move(const Pointer &pointer) override
    {
        if (!m_drag)
            return;
        Dab &dab = m_drag->dab;
        dab.to = spotAt(pointer).value_or(dab.to);
        // Apply the tool between timer beats too, so that a quickly drawn curve keeps its shape.
        if (glm::distance(positionOf(dab.from), positionOf(dab.to))
            >= static_cast<float>(dab.radius) / (isBall(dab.action) ? 4.F : 1.F))
            work();
    }

    void moveAlong(std::span<const Pointer> path) override
    {
        for (const Pointer &pointer : path)
            move(pointer);
    }

    void release() override
    {
        if (m_drag && m_drag->dab.from != m_drag->dab.to)
            work();
        m_beat.stop();
        m_drag.reset();
    }

    void cancel() override
    {
        m_beat.stop();
        if (const std::unique_ptr<Drag> drag = std::move(m_drag))
            drag->stroke.cancel();
    }

    void pick(Point cell) override
    {
        const SnapshotPointer world = m_context.document().world();
        const ColumnTiles &tiles = TerrainSnapshot::of(*world).state.tiles;
        if (const HeightSpan *top =
                tiles.cells().contains(cell) ? topMatterOf(columnAt(tiles, cell)) : nullptr)
            m_context.document().setCurrentSubstance(static_cast<SubstanceId>(top->material));
    }

    void drawPreview(const Pointer &pointer, const Camera & /*camera*/,
                     QPainter &painter) const override
    {
        const SnapshotPointer world = m_context.document().world();
        const std::optional<GroundHit> hit = hitAt(*world, pointer);
        if (!m_drag && !hit)
            return;
        const Dab dab = m_drag ? m_drag->dab : dabAt(hit.value_or(GroundHit()).spot, pointer);
        const Perspective &perspective = m_camera.perspective();
        const glm::vec3 centre = positionOf(dab.to);
        const auto radius = static_cast<float>(dab.radius);
        if (isBall(dab.action)) {
            drawMark(painter,
                     circleOf(perspective, centre, perspective.axes()[0] * radius,
                              perspective.axes()[1] * radius),
                     Qt::white);
            return;
        }
        const ColumnTiles &tiles = TerrainSnapshot::of(*world).state.tiles;
        const auto draped = [&](int step) {
            glm::vec3 point = centre + radius * glm::vec3(cosine(5 * step), 0, sine(5 * step));
            if (const Point place{qFloor(point.x), qFloor(point.z)}; tiles.cells().contains(place))
                point.y = widthsOf(surfaceNear(columnAt(tiles, place), dab.to.level));
            return point;
        };
        drawMark(painter, projected(perspective, 73, draped), Qt::white);
    }

private:
    struct Drag
    {
        Drag(Document &document, const Dab &first, SnapshotPointer start)
            : stroke(document, nameOfStroke(first, *document.design().setup))
            , dab(first)
            , origin(first.from)
            , world(std::move(start))
        {
        }

        Stroke stroke;
        Dab dab; ///< the part of the stroke not yet applied
        ColumnPoint origin;
        /// The world as it was at the press. A tool that aimed at the ground it had just made would
        /// creep toward the eye.
        SnapshotPointer world;
        /// The normal of the plane that a ball moves in.
        std::optional<glm::vec3> normal;
        bool isHolding = false;
    };

    std::optional<GroundHit> hitAt(const Snapshot &world, const Pointer &pointer) const
    {
        return m_context.hit(world, m_camera.perspective(), m_camera.rayThrough(pointer.pixel));
    }

    Dab dabAt(const ColumnPoint &spot, const Pointer &pointer) const
    {
        using enum Dab::Action;
        const auto &[tool, radius, strengthPercent, look] = m_context.values();
        Dab dab{tool.value_or(Pour),
                spot,
                spot,
                radius,
                0,
                m_context.material(),
                tool == Wind ? m_context.world().weather.direction : 0};
        if (pointer.hasShift && (dab.action == Pour || dab.action == Dig))
            dab.action = dab.action == Pour ? Dig : Pour;
        if (const MaterialTable &materials = m_context.setup().materials();
            dab.action == Build && materials.isLoose(dab.material))
            dab.material = materials.firstFixed().value_or(dab.material);
        if (!isBall(dab.action))
            dab.depth = std::max(1, qRound(pointer.pressure * strengthPercent / 100
                                           * std::max(radius, 4) * columnWidth / 20));
        return dab;
    }

    std::optional<ColumnPoint> spotAt(const Pointer &pointer) const
    {
        if (!m_drag->normal) {
            const std::optional<GroundHit> hit = hitAt(*m_drag->world, pointer);
            if (!hit)
                return std::nullopt;
            return ColumnPoint{hit->spot.column, m_drag->dab.action == Dab::Action::Flatten
                                                     ? m_drag->origin.level
                                                     : hit->spot.level};
        }
        const Ray ray = m_camera.rayThrough(pointer.pixel);
        const std::optional<float> distance =
            ray.toPlane(positionOf(m_drag->origin), *m_drag->normal);
        if (!distance)
            return std::nullopt;
        const Size size = m_context.world().size;
        const glm::vec3 point =
            glm::clamp(ray.at(*distance), glm::vec3(0),
                       glm::vec3(size.width - 1, widthsOf(highest), size.height - 1));
        return ColumnPoint{{qFloor(point.x), qFloor(point.z)}, qRound(point.y * columnWidth)};
    }

    EditPointer editOf(const Dab &dab) const
    {
        Sculpting sculpting{dab};
        if (const Document &document = m_context.document(); !document.playback().run()) {
            const auto &[design, current, group] = document.draft();
            for (const Layer &layer : std::span(design.layers).first(current)) {
                if (design.shows(layer) && !layer.isReference)
                    sculpting.beneath.push_back(layer.content);
            }
        }
        return std::make_shared<TerrainEdit>(std::move(sculpting));
    }

    void work()
    {
        Dab line = m_drag->dab;
        m_drag->dab.from = line.to;
        const bool holds = !isBall(line.action)
                           && m_context.document().playback().transport() == Transport::Playing;
        if (std::exchange(m_drag->isHolding, holds) && holds && line.from == line.to)
            return;
        line.depth *= holds ? 1 : ticksABeat;
        m_drag->stroke.apply(editOf(line));
        m_drag->stroke.hold(holds ? editOf(m_drag->dab) : nullptr);
    }

    TerrainToolContext &m_context;
    const OrbitCamera &m_camera;
    std::unique_ptr<Drag> m_drag;
    QTimer m_beat;
};

} // namespace

std::unique_ptr<Tool> createSculptTool(TerrainToolContext &context, const OrbitCamera &camera)
{
    return std::make_unique<SculptTool>(context, camera);
}

} // namespace silt::terrain
