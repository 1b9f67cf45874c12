#include "editor/study/projection.h"

#include "editor/view/flat_camera.h"
#include "editor/view/orbit_camera.h"

namespace silt {

Projection::Projection(Space space, const Snapshot &world, const Camera &camera)
    : m_space(std::move(space))
    , m_world(world)
    , m_camera(camera)
{
}

QPointF Projection::cellOf(const Place &place) const
{
    const Axis second = m_space.axes().back();
    const Place &origin = m_space.bounds.low;
    return QPointF(place.x - origin.x, place[second] - origin[second]) * m_space.scale;
}

std::optional<QPointF> Projection::pixelOf(Place place) const
{
    if (m_space.form == Space::Form::Flat)
        return FlatCamera::of(m_camera).origin() + cellOf(place) * m_camera.zoom();
    if (m_space.form == Space::Form::Map) {
        const double reach = 1 / m_space.scale;
        const Zone around = m_space.zoneBetween({place.x - reach, 0, place.z - reach},
                                                {place.x + reach, 0, place.z + reach});
        place.y = m_world.measure(Quantity::Level, around, {}).value;
    }
    const QPointF cell = cellOf(place);
    const std::optional<glm::vec2> pixel = OrbitCamera::of(m_camera).perspective().pixelOf(
        {cell.x(), (place.y - m_space.bounds.low.y) * m_space.scale, cell.y()});
    return pixel ? std::optional(QPointF(pixel->x, pixel->y)) : std::nullopt;
}

Place Projection::placeUnder(const Tool::Pointer &pointer) const
{
    const auto &[low, high] = m_space.bounds;
    QPointF cell(pointer.cell.x, pointer.cell.y);
    if (m_space.form == Space::Form::Flat) {
        cell = (QPointF(pointer.pixel - FlatCamera::of(m_camera).origin()) / m_camera.zoom())
                   .toPoint();
    } else if (m_space.form == Space::Form::Room || !QRectF({}, cellOf(high)).contains(cell)) {
        const OrbitCamera &camera = OrbitCamera::of(m_camera);
        const Ray ray = camera.rayThrough(pointer.pixel);
        const glm::vec3 point =
            ray.at(ray.toPlane({}, {0, 1, 0}).value_or(4 * camera.perspective().distance()));
        cell = {point.x, point.z};
    }

    Place place = low;
    place.x += cell.x() / m_space.scale;
    place[m_space.axes().back()] += cell.y() / m_space.scale;
    // Rounding to about a cell gives numbers that a person would write.
    const double parts = std::pow(10, std::ceil(std::log10(m_space.scale) - 1e-9));
    for (const Axis axis : allAxes)
        place[axis] = std::clamp(std::round(place[axis] * parts) / parts, low[axis], high[axis]);
    return place;
}

std::vector<QPolygonF> Projection::outlineOf(const Zone &zone) const
{
    const std::vector<Axis> axes = m_space.axes();
    const int pieces = m_space.form == Space::Form::Map ? 24 : 1;
    std::vector<QPolygonF> lines;
    // Each bit of a corner says which end of an axis it is at.
    for (unsigned corner = 0; corner < 1U << axes.size(); ++corner) {
        Place place = zone.low;
        for (std::size_t index = 0; index < axes.size(); ++index)
            place[axes[index]] = ((corner >> index & 1U) != 0 ? zone.high : zone.low)[axes[index]];
        for (const Axis axis : axes) {
            if (place[axis] == zone.high[axis])
                continue;
            QPolygonF &line = lines.emplace_back();
            Place along = place;
            for (int piece = 0; piece <= pieces; ++piece) {
                along[axis] =
                    std::lerp(zone.low[axis], zone.high[axis], static_cast<double>(piece) / pieces);
                if (const std::optional<QPointF> pixel = pixelOf(along))
                    line.append(*pixel);
            }
        }
    }
    return lines;
}

} // namespace silt
