#include "editor/panels/minimap.h"

#include "core/scene/kind.h"
#include "editor/widgets/job.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtConcurrentRun>

namespace silt {

Minimap::Minimap(QWidget *parent)
    : QWidget(parent)
{
    setObjectName("minimap");
    setAccessibleName(tr("Minimap"));
    setMinimumHeight(60);
    m_refresh.setSingleShot(true);
    m_refresh.setInterval(std::chrono::milliseconds(300));
    m_refresh.callOnTimeout(this, &Minimap::redrawInBackground);
    connect(&m_drawing, &QFutureWatcher<QImage>::finished, this, [this] {
        if (!m_drawing.isCanceled())
            m_picture = m_drawing.result();
        update();
    });
}

void Minimap::setDocument(Document &document)
{
    m_document = &document;
    m_drawing.cancel();
    connect(&document, &Document::worldChanged, this, [this] {
        if (!m_refresh.isActive())
            m_refresh.start();
    });
    m_picture = {};
    update();
}

void Minimap::setShownCells(const QRect &cells)
{
    if (std::exchange(m_shown, cells) != cells)
        update();
}

Minimap::~Minimap()
{
    m_drawing.waitForFinished();
}

void Minimap::redrawInBackground()
{
    if (visibleRegion().isEmpty())
        m_picture = {};
    else if (m_drawing.isRunning())
        m_refresh.start();
    else
        m_drawing.setFuture(QtConcurrent::run(jobPool(), [design = m_document->design(),
                                                          world = m_document->world(),
                                                          bounds = size() * devicePixelRatioF()] {
            return design.kind->painter.thumbnail(design, *world, bounds);
        }));
}

void Minimap::paintEvent(QPaintEvent * /*event*/)
{
    const Size world = m_document->design().setup->size();
    if (m_picture.isNull())
        m_picture = m_document->design().kind->painter.thumbnail(
            m_document->design(), *m_document->world(), size() * devicePixelRatioF());
    QPainter painter(this);
    const QTransform transform = cellsToWidget();
    painter.drawImage(transform.mapRect(QRectF(0, 0, world.width, world.height)), m_picture);
    painter.setPen(palette().color(QPalette::Link));
    painter.drawRect(transform.mapRect(QRectF(m_shown)));
}

void Minimap::mouseMoveEvent(QMouseEvent *event)
{
    Q_EMIT aimed(cellsToWidget().inverted().map(event->position()));
}

QTransform Minimap::cellsToWidget() const
{
    const Size world = m_document->design().setup->size();
    const double scale = std::min((width() - 4.0) / world.width, (height() - 4.0) / world.height);
    return QTransform::fromTranslate((width() - scale * world.width) / 2,
                                     (height() - scale * world.height) / 2)
        .scale(scale, scale);
}

} // namespace silt
