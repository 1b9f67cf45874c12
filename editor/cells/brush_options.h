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
    enum class Effect { Paint, Heat, Cool, Wind };

    Effect effect() const { return m_effect; }
    void setEffect(Effect effect);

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
    void effectChanged();

private:
    void setSize(int size);
    void addEffects(QToolBar &bar, QMenu &menu);
    void addShapes(QToolBar &bar, QMenu &menu);

    Effect m_effect = Effect::Paint;
    Brush m_brush;
    int m_densityPercent = 100;
    PaintMode m_mode = PaintMode::FillEmpty;
};

} // namespace silt::cells
