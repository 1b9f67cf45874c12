#pragma once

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

    /// The box hides while there are no figures.
    void showFigures(const QString &whose, std::optional<BodyFigures> figures);

private:
    Form *m_form;
    std::optional<BodyFigures> m_figures;
};

} // namespace silt::cells
