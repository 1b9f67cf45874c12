#pragma once

#include "core/cells/design/cell_simulation.h"
#include "core/cells/render/joint_shapes.h"
#include "editor/cells/bodies/body_figures.h"

#include <QGroupBox>

namespace silt {
class Form;
}

namespace silt::cells {

/// Shows a body's figures in a box of their own, so that nobody takes them for an object's.
class BodyReadings : public QGroupBox
{
public:
    explicit BodyReadings(QWidget *parent = nullptr);

    /// Reads out the first there is of: the body that is grabbed, the one at the cell, the one that
    /// the joint holds, and the one that it read out last. The box hides while there is none.
    void follow(const CellSnapshot &world, const std::optional<JointPose> &joint,
                std::optional<Point> cell);
    void forget() { m_body = BodyId::None; }

private:
    Form *m_form;
    BodyId m_body = BodyId::None;
    std::optional<BodyFigures> m_figures;
};

} // namespace silt::cells
