#pragma once

#include "core/cells/render/picture_layout.h"
#include "editor/cells/views/views.h"

#include <QObject>

class QMenu;
class QToolBar;

namespace silt::cells {

/// Holds the chosen view, which carries over from scene to scene, and makes its controls.
class ViewOptions : public QObject
{
    Q_OBJECT

public:
    View view() const { return m_view; }
    PictureView::Lighting lighting() const { return m_lighting; }
    bool dimsOtherLayers() const { return m_dims; }
    bool showsLinks() const { return m_showsLinks; }
    void addControls(QToolBar &bar, QMenu &menu);

Q_SIGNALS:
    void changed();

private:
    View m_view = View::Materials;
    PictureView::Lighting m_lighting = PictureView::Lighting::Lit;
    bool m_dims = false;
    bool m_showsLinks = true;
};

} // namespace silt::cells
