#include "core/clouds/formats/sprites/framing.h"

#include "core/clouds/design/cloud_setup.h"
#include "core/clouds/design/limits.h"

namespace silt::clouds {
namespace {

/// How far the eye has to be from the origin for each side of a view to clear all points so far.
class Clearance
{
public:
    enum Side { Right, Left, Top, Bottom };

    explicit Clearance(const Perspective &view)
        : m_axes(view.axes())
    {
        // A clear pixel is left all round, so that neighbours on a sheet do not bleed.
        const glm::vec2 size(view.viewport.width, view.viewport.height);
        m_slopes = glm::max(size - 2.2F, size / 2.F) / (2 * Perspective().focalLength * size.y);
        const glm::vec3 back = view.isOrthographic ? glm::vec3() : m_axes[2];
        m_normals = {back + m_axes[0] / m_slopes.x, back - m_axes[0] / m_slopes.x,
                     back + m_axes[1] / m_slopes.y, back - m_axes[1] / m_slopes.y};
    }

    void include(glm::vec3 point, float radius)
    {
        const glm::vec4 margins =
            radius / glm::vec4(m_slopes.x, m_slopes.x, m_slopes.y, m_slopes.y);
        m_distances = glm::max(m_distances, point * m_normals + margins);
    }

    glm::vec4 distancesFrom(glm::vec3 target) const { return m_distances - target * m_normals; }
    /// Returns the move of the target that makes opposite sides need the same distance.
    glm::vec2 imbalanceOf(glm::vec4 distances) const
    {
        return glm::vec2(distances[Right] - distances[Left], distances[Top] - distances[Bottom])
               * m_slopes / 2.F;
    }
    const glm::mat3 &axes() const { return m_axes; }

private:
    glm::mat3 m_axes;
    glm::vec2 m_slopes{};
    glm::mat4x3 m_normals{};
    glm::vec4 m_distances{std::numeric_limits<float>::lowest()};
};

/// Calls `visit(point, radius)` for all that a drawing shows.
void forEachPoint(const Drawing &drawing, const auto &visit)
{
    for (const auto &[model, transform, isGhost] : drawing.instances) {
        for (const std::vector<Vertex> *list : {&model->vertices, &model->dots}) {
            for (const Vertex &vertex : *list)
                visit(glm::vec3(transform * glm::vec4(vertex.position, 1)),
                      model->ballRadius * transform[0][0]);
        }
    }
}

} // namespace

Perspective perspectiveOf(const SpriteSetup &sprite, const SpriteFrame &frame,
                          const Settings &settings, int direction)
{
    // Parallel rays start far back, so that a deep effect is not cut off.
    constexpr float farBack = 32;
    const glm::dmat4 toStage = stageMatrixOf(settings);
    const SpriteCamera &camera = sprite.camera;
    return {.target = toStage * glm::dvec4(frame.centre, 1),
            .zoom = static_cast<float>(sprite.size.height / (frame.height * toStage[0][0])),
            .yaw = static_cast<float>(camera.yaw + 360.0 * direction / sprite.directions),
            .pitch = static_cast<float>(camera.pitch),
            .viewport = sprite.size,
            .focalLength = camera.isOrthographic ? farBack : Perspective().focalLength,
            .isOrthographic = camera.isOrthographic};
}

SpriteFrame frameFor(Footage &footage, const SpriteSetup &sprite, const Progress &progress)
{
    if (sprite.camera.frame)
        return *sprite.camera.frame;
    const Settings &settings = footage.setup().settings;
    std::vector<Clearance> views;
    views.reserve(sprite.directions);
    for (int direction = 0; direction < sprite.directions; ++direction)
        views.emplace_back(perspectiveOf(sprite, {}, settings, direction));
    // What has got far out of a room with walls would shrink the rest to nothing.
    const Bounds room = roomBoundsOf(settings);
    const auto isStray = [&](glm::vec3 point) {
        return settings.walls != Walls::None
               && point != glm::clamp(point, room.low - room.extent(), room.high + room.extent());
    };
    Bounds bounds;
    footage.forEach(progress, [&](const Drawing &drawing) {
        forEachPoint(drawing, [&](glm::vec3 point, float radius) {
            if (isStray(point))
                return;
            bounds.include(point);
            for (Clearance &view : views)
                view.include(point, radius);
        });
    });
    const auto inRange = [](double height) {
        return std::clamp(height, limits::room.lowest, limits::room.highest);
    };
    if (bounds.low.x > bounds.high.x)
        return {{}, inRange(glm::length(settings.size))};

    const auto distancesFrom = [&](glm::vec3 target) {
        glm::vec4 distances(std::numeric_limits<float>::lowest());
        for (const Clearance &view : views)
            distances = glm::max(distances, view.distancesFrom(target));
        return distances;
    };
    glm::vec3 target = bounds.centre();
    const glm::vec2 imbalance = views[0].imbalanceOf(distancesFrom(target));
    // Several directions share a target, which can then move only up or down.
    target += views.size() == 1 ? views[0].axes() * glm::vec3(imbalance, 0)
                                : glm::vec3(0, imbalance.y * views[0].axes()[1].y, 0);
    const glm::vec4 distances = distancesFrom(target);
    const glm::dmat4 toMetres = glm::inverse(stageMatrixOf(settings));
    return {glm::clamp(glm::dvec3(toMetres * glm::dvec4(target, 1)), limits::place.lowest,
                       limits::place.highest),
            inRange(std::max({distances.x, distances.y, distances.z, distances.w})
                    / Perspective().focalLength * toMetres[0][0])};
}

} // namespace silt::clouds
