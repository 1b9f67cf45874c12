#pragma once

#include "core/cells/design/brush.h"
#include "core/cells/engine/paint.h"

#include <QObject>

class QMenu;
class QToolBar;

namespace silt::cells {

/// How the brush is set, and the controls for it. It outlasts any one scene.
class BrushOptions : public QObject
{
    Q_OBJECT

public:
    const Brush &brush() const { return m_brush; }
    double density() const { return m_densityPercent / 100.0; }
    /// For a live world.
    PaintMode mode() const { return m_mode; }

    /// By steps that grow with the size.
    void grow();
    void shrink();

    void addControls(QToolBar &bar, QMenu &menu);

Q_SIGNALS:
    void brushChanged();

private:
    void setSize(int size);
    void addShapes(QToolBar &bar, QMenu &menu);

    Brush m_brush;
    int m_densityPercent = 100;
    PaintMode m_mode = PaintMode::FillEmpty;
};

} // namespace silt::cells
