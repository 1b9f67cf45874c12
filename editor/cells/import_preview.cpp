#include "editor/cells/import_preview.h"

#include "editor/widgets/job.h"

#include "core/cells/formats/cell_kind.h"
#include "core/cells/render/appearance.h"

#include <QPainter>
#include <QtConcurrentRun>

namespace silt::cells {
namespace {

constexpr QSize maxPreview(640, 640);

QImage previewOf(const QImage &picture, PictureImport how,
                 const std::shared_ptr<const MaterialTable> &materials)
{
    const QSize wanted(how.size.width, how.size.height);
    const QSize size =
        wanted.scaled(maxPreview.boundedTo(wanted), Qt::KeepAspectRatio).expandedTo({1, 1});
    how.size = {size.width(), size.height()};
    try {
        const ImportedLayer imported =
            importPicture(picture, how, {.size = how.size, .materials = materials});
        Design design =
            cellDesign({.size = how.size, .materials = imported.materials}, {}, imported.layer);
        if (how.keepsColours)
            design.scenery.tints = Scenery::Tints::Exact;
        return cellKind().painter.thumbnail(design, *design.compose(), size);
    } catch (const std::exception &) {
        return {}; // the import itself will say what is wrong
    }
}

} // namespace

ImportPreview::ImportPreview(QImage picture, QWidget *parent)
    : QWidget(parent)
    , m_picture(std::move(picture))
{
    setObjectName("preview");
    setAccessibleName(tr("Preview"));
    setMinimumSize(240, 180);
    connect(&m_watcher, &QFutureWatcher<QImage>::finished, this, [this] {
        m_shown = m_watcher.result();
        update();
        startNext();
    });
}

void ImportPreview::preview(const PictureImport &how,
                            const std::shared_ptr<const MaterialTable> &materials)
{
    m_problem.clear();
    m_next = [picture = m_picture, how, materials] { return previewOf(picture, how, materials); };
    if (!m_watcher.isRunning())
        startNext();
}

void ImportPreview::explain(const QString &problem)
{
    m_problem = problem;
    update();
}

void ImportPreview::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().dark());
    if (!m_problem.isEmpty()) {
        painter.drawText(rect().adjusted(24, 24, -24, -24), Qt::AlignCenter | Qt::TextWordWrap,
                         m_problem);
        return;
    }
    QRect target({}, m_shown.size().scaled(size(), Qt::KeepAspectRatio));
    target.moveCenter(rect().center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, target.width() < 2 * m_shown.width());
    painter.drawImage(target, m_shown);
}

void ImportPreview::startNext()
{
    if (m_next)
        m_watcher.setFuture(QtConcurrent::run(jobPool(), std::exchange(m_next, nullptr)));
}

} // namespace silt::cells
