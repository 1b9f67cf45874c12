#pragma once

#include "core/cells/formats/picture_import.h"

#include <QFutureWatcher>
#include <QWidget>

namespace silt::cells {

/// Shows what an import would give. The work is done off the window's thread, and a new request
/// replaces one that is still waiting.
class ImportPreview : public QWidget
{
    Q_OBJECT

public:
    explicit ImportPreview(QImage picture, QWidget *parent = nullptr);

    void preview(const PictureImport &how, const std::shared_ptr<const MaterialTable> &materials);
    /// Replaces the preview with the reason why nothing can be imported.
    void explain(const QString &problem);

    QSize sizeHint() const override { return {480, 420}; }

private:
    void paintEvent(QPaintEvent *event) override;
    void startNext();

    QImage m_picture;
    QImage m_shown;
    QString m_problem;
    std::function<QImage()> m_next;
    QFutureWatcher<QImage> m_watcher;
};

} // namespace silt::cells
