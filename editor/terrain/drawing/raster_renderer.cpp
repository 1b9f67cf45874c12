#include "core/terrain/formats/picture/pictures.h"
#include "editor/terrain/drawing/renderers.h"
#include "editor/view/orbit_camera.h"

#include <QPainter>

namespace silt::terrain {
namespace {

class RasterTerrainRenderer final : public RasterRenderer
{
public:
    explicit RasterTerrainRenderer(InstanceSource source)
        : m_source(std::move(source))
    {
    }

    void draw(const Snapshot &world, const Camera &camera, QPainter &painter) override
    {
        const Perspective &perspective = OrbitCamera::of(camera).perspective();
        // The picture is cached, as most frames differ only in what the pointer draws over it.
        if (std::vector<ModelInstance> instances = m_source(world, perspective);
            instances != m_instances || perspective != m_perspective) {
            m_picture = pictureOf(instances, perspective);
            m_instances = std::move(instances);
            m_perspective = perspective;
        }
        painter.drawImage(0, 0, m_picture);
    }

private:
    InstanceSource m_source;
    std::vector<ModelInstance> m_instances;
    Perspective m_perspective;
    QImage m_picture;
};

} // namespace

std::unique_ptr<RasterRenderer> createRasterTerrainRenderer(InstanceSource source)
{
    return std::make_unique<RasterTerrainRenderer>(std::move(source));
}

} // namespace silt::terrain
