#include "editor/widgets/window_cover.h"

#include <QDockWidget>
#include <QEvent>
#include <QToolBar>

namespace silt {

WindowCover::WindowCover(QWidget &child)
    : m_child(child)
{
    ++s_count;
    QWidget &window = *child.window();
    child.setGeometry(window.rect());
    child.show();
    child.raise();
    child.setFocus();
    for (QWidget *part : window.findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (part != &child && !part->isWindow() && part->isEnabled()) {
            part->setEnabled(false);
            m_disabled.append(part);
        } else if (part->isWindow() && part->isVisible()
                   && (qobject_cast<QDockWidget *>(part) || qobject_cast<QToolBar *>(part))) {
            part->hide();
            m_hidden.append(part);
        }
    }
    window.activateWindow();
    window.installEventFilter(this);
}

WindowCover::~WindowCover()
{
    --s_count;
    for (const QPointer<QWidget> &part : std::as_const(m_disabled)) {
        if (part)
            part->setEnabled(true);
    }
    for (const QPointer<QWidget> &part : std::as_const(m_hidden)) {
        if (part)
            part->show();
    }
}

bool WindowCover::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        m_child.setGeometry(m_child.window()->rect());
        m_child.raise();
    }
    return false;
}

} // namespace silt
