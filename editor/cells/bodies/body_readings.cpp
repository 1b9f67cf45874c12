#include "editor/cells/bodies/body_readings.h"

#include "core/io/tr.h"
#include "editor/widgets/form.h"

#include <QVBoxLayout>

namespace silt::cells {

BodyReadings::BodyReadings(QWidget *parent)
    : QGroupBox(parent)
    , m_form(new Form)
{
    setObjectName("bodyReadings");
    const auto add = [this](const Form::Row &row, QString BodyFigures::*figure) {
        m_form->addReading(row, [=, this] {
            return m_figures ? std::optional((*m_figures).*figure) : std::nullopt;
        });
    };
    add({"body.mass", Tr::tr("Mass")}, &BodyFigures::mass);
    add({"body.speed", Tr::tr("Speed")}, &BodyFigures::speed);
    add({"body.spin", Tr::tr("Spin"), Tr::tr("Positive is clockwise.")}, &BodyFigures::spin);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_form);
    hide();
}

void BodyReadings::showFigures(const QString &whose, std::optional<BodyFigures> figures)
{
    m_figures = std::move(figures);
    m_form->refreshReadings();
    setTitle(whose);
    setVisible(m_figures.has_value());
}

} // namespace silt::cells
