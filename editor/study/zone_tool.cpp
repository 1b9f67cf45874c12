#include "editor/study/zone_tool.h"

#include "editor/study/probe_marks.h"

#include <QColor>

namespace silt {
namespace {

class ZoneTool final : public Tool
{
public:
    ZoneTool(Document &document, const Camera &camera, Probe probe, QColor colour,
             std::function<void(const Probe &)> finish)
        : m_document(document)
        , m_camera(camera)
        , m_probe(std::move(probe))
        , m_colour(colour)
        , m_finish(std::move(finish))
    {
    }

    void press(const Pointer &pointer, Button button) override
    {
        if (button == Button::Primary) {
            m_start = placeUnder(pointer);
            m_firstCell = pointer.cell;
        }
        move(pointer);
    }

    void move(const Pointer &pointer) override
    {
        if (!m_start)
            return;
        const Space space = m_document.design().setup->space();
        Place end = placeUnder(pointer);
        if (space.form == Space::Form::Room)
            end.y = space.bounds.high.y;
        // A line runs between cells, but a region holds both corners, as a rectangle does.
        const bool holdsCells =
            space.form == Space::Form::Flat && !m_probe.isLine() && pointer.cell != m_firstCell;
        m_probe.zone = holdsCells ? zoneOfCellsTo(pointer.cell) : Zone::spanning(*m_start, end);
        m_probe = shaped(m_probe, space);
    }

    void release() override
    {
        if (std::exchange(m_start, std::nullopt))
            m_finish(m_probe);
    }

    void drawPreview(const Pointer & /*pointer*/, const Camera &camera,
                     QPainter &painter) const override
    {
        if (m_start)
            drawProbe(painter, {m_document.design().setup->space(), *m_document.world(), camera},
                      m_probe.zone, QString::fromStdString(m_probe.name), m_colour, true);
    }

private:
    Zone zoneOfCellsTo(Point last) const
    {
        const Size world = m_document.design().setup->size();
        const auto inWorld = [world](Point cell) {
            return Point{std::clamp(cell.x, 0, world.width - 1),
                         std::clamp(cell.y, 0, world.height - 1)};
        };
        const auto placeOf = [](Point corner) {
            return Place{static_cast<double>(corner.x), static_cast<double>(corner.y)};
        };
        const auto [corner, size] = Box::spanning(inWorld(m_firstCell), inWorld(last));
        return Zone::spanning(placeOf(corner), placeOf(corner + Point{size.width, size.height}));
    }

    Place placeUnder(const Pointer &pointer) const
    {
        return Projection(m_document.design().setup->space(), *m_document.world(), m_camera)
            .placeUnder(pointer);
    }

    Document &m_document;
    const Camera &m_camera;
    Probe m_probe;
    QColor m_colour;
    std::function<void(const Probe &)> m_finish;
    std::optional<Place> m_start;
    Point m_firstCell;
};

} // namespace

std::unique_ptr<Tool> createZoneTool(Document &document, const Camera &camera, Probe probe,
                                     QColor colour, std::function<void(const Probe &)> finish)
{
    return std::make_unique<ZoneTool>(document, camera, std::move(probe), colour,
                                      std::move(finish));
}

Probe shaped(Probe probe, const Space &space, std::optional<Axis> axis)
{
    constexpr double usualCells = 10;
    Zone &zone = probe.zone;
    const std::vector<Axis> axes = space.axes();
    const Axis across = axis.value_or(
        std::ranges::min(axes, {}, [&](Axis each) { return zone.high[each] - zone.low[each]; }));
    for (const Axis each : axes) {
        if (probe.isLine() && each == across) {
            const double middle = zone.centre()[each];
            zone.low[each] = zone.high[each] =
                space.form == Space::Form::Flat ? std::floor(middle) : middle;
        } else if (zone.isFlatAlong(each)) {
            zone.high[each] += usualCells / space.scale;
        }
    }
    zone = space.zoneBetween(zone.low, zone.high);
    return probe;
}

} // namespace silt
