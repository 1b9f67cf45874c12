#include "core/clouds/formats/picture/pictures.h"
#include "editor/clouds/drawing/renderers.h"
#include "editor/view/orbit_camera.h"

#include <QPainter>

namespace silt::clouds {
namespace {

class RasterCloudRenderer final : public RasterRenderer
{
public:
    explicit RasterCloudRenderer(DrawingSource source)
        : m_source(std::move(source))
    {
    }

    void draw(const Snapshot &world, const Camera &camera, QPainter &painter) override
    {
        const Inputs inputs{m_source(), OrbitCamera::of(camera).perspective(),
                            CloudSnapshot::of(world).setup.appearance};
        if (std::exchange(m_inputs, inputs) != inputs)
            m_picture = std::apply(pictureOf, inputs);
        painter.drawImage(0, 0, m_picture);
    }

private:
    using Inputs = std::tuple<Drawing, Perspective, Appearance>;

    DrawingSource m_source;
    Inputs m_inputs;
    QImage m_picture;
};

} // namespace

std::unique_ptr<RasterRenderer> createRasterCloudRenderer(DrawingSource source)
{
    return std::make_unique<RasterCloudRenderer>(std::move(source));
}

} // namespace silt::clouds
