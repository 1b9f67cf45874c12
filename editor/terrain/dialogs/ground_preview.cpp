#include "editor/terrain/dialogs/ground_preview.h"

#include "core/io/error.h"
#include "core/terrain/formats/picture/pictures.h"
#include "editor/widgets/job.h"

#include <QtConcurrentRun>

namespace silt::terrain {

GroundPreview::GroundPreview()
{
    setObjectName("groundPreview");
    setAccessibleName(tr("Preview"));
    setFixedSize(440, 330);
    setAlignment(Qt::AlignCenter);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        m_isBusy = false;
        if (const Result result = m_watcher.result(); result.picture.isNull())
            setText(result.failure);
        else
            setPixmap(QPixmap::fromImage(result.picture));
        start();
    });
}

GroundPreview::~GroundPreview()
{
    m_watcher.cancel();
}

void GroundPreview::request(Maker maker)
{
    m_waiting = std::move(maker);
    start();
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

void GroundPreview::start()
{
    if (m_isBusy || !m_waiting)
        return;
    m_isBusy = true;
    const auto draw = [maker = std::exchange(m_waiting, {}), size = size() * devicePixelRatioF(),
                       ratio = devicePixelRatioF()](QPromise<Result> &promise) {
        Result result;
        try {
            const TerrainSnapshot world = maker(Progress([&](double) {
                if (promise.isCanceled())
                    throw Cancelled();
            }));
            Perspective perspective{.pitch = 38, .viewport = {size.width(), size.height()}};
            perspective.frame(boundsOf(world));
            result.picture = pictureOf(world, {}, perspective);
            result.picture.setDevicePixelRatio(ratio);
        } catch (const Cancelled &) {
            return;
        } catch (const Error &error) {
            result.failure = error.message();
        } catch (const std::bad_alloc &) {
            result.failure = Tr::tr("There is not enough memory.");
        }
        promise.addResult(result);
    };
    m_watcher.setFuture(QtConcurrent::run(jobPool(), draw));
}

} // namespace silt::terrain
