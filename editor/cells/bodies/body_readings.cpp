#include "editor/cells/bodies/body_readings.h"

#include "core/io/tr.h"
#include "editor/cells/bodies/body_owners.h"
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

void BodyReadings::follow(const CellSnapshot &world, const std::optional<JointPose> &joint,
                          std::optional<Point> cell)
{
    const Bodies *bodies = world.state.bodies.get();
    const auto prefer = [this](BodyId id) { m_body = id != BodyId::None ? id : m_body; };
    BodyId jointed = BodyId::None;
    if (joint)
        jointed = joint->bodies[0] != BodyId::None ? joint->bodies[0] : joint->bodies[1];
    prefer(jointed);
    if (cell)
        prefer(bodyAt(world.state, *cell));
    if (bodies && bodies->grip)
        prefer(bodies->grip->end.body);
    m_figures.reset();
    if (bodies && bodies->contains(m_body))
        m_figures = figuresOf((*bodies)[m_body], world.setup.settings);
    else
        forget();
    m_form->refreshReadings();
    setTitle(m_body == jointed ? Tr::tr("Body that the joint holds")
                               : Tr::tr("Body last pointed at"));
    setVisible(m_figures.has_value());
}

} // namespace silt::cells
