#include "core/terrain/formats/picture/pictures.h"
#include "editor/terrain/drawing/renderers.h"
#include "editor/view/orbit_camera.h"

#include <QPainter>

namespace silt::terrain {
namespace {

class RasterPropRenderer final : public RasterRenderer
{
public:
    explicit RasterPropRenderer(PropSource source)
        : m_source(std::move(source))
    {
    }

    void draw(const Snapshot &world, const Camera &camera, QPainter &painter) override
    {
        const Lens &lens = OrbitCamera::of(camera).lens();
        // Most pictures differ only in what the pointer draws over them.
        if (std::vector<Prop> props = m_source(world, lens); props != m_props || lens != m_lens) {
            m_picture = pictureOf(props, lens);
            m_props = std::move(props);
            m_lens = lens;
        }
        painter.drawImage(0, 0, m_picture);
    }

private:
    PropSource m_source;
    std::vector<Prop> m_props;
    Lens m_lens;
    QImage m_picture;
};

} // namespace

std::unique_ptr<RasterRenderer> createRasterPropRenderer(PropSource source)
{
    return std::make_unique<RasterPropRenderer>(std::move(source));
}

} // namespace silt::terrain
