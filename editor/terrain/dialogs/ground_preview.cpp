#include "editor/terrain/dialogs/ground_preview.h"

#include "core/terrain/formats/picture/pictures.h"

namespace silt::terrain {

GroundPreview::GroundPreview()
    : m_job([this](const LatestJob<QImage>::Result &result) {
        if (result.value.isNull())
            setText(result.failure);
        else
            setPixmap(QPixmap::fromImage(result.value));
    })
{
    setObjectName("groundPreview");
    setAccessibleName(tr("Preview"));
    setFixedSize(440, 330);
    setAlignment(Qt::AlignCenter);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
}

void GroundPreview::request(Maker maker)
{
    m_job.request([maker = std::move(maker), size = size() * devicePixelRatioF(),
                   ratio = devicePixelRatioF()](const Progress &progress) {
        const TerrainSnapshot world = maker(progress);
        Perspective perspective{.pitch = 38, .viewport = {size.width(), size.height()}};
        perspective.frame(boundsOf(world));
        QImage picture = pictureOf(world, {}, perspective);
        picture.setDevicePixelRatio(ratio);
        return picture;
    });
}

WorldSetup GroundPreview::coarsened(const WorldSetup &world)
{
    constexpr int maxColumns = 512;
    const int stride = divideRoundingUp(std::max(world.size.width, world.size.height), maxColumns);
    return {
        {divideRoundingUp(world.size.width, stride), divideRoundingUp(world.size.height, stride)},
        world.cell * stride,
        world.materials};
}

} // namespace silt::terrain
