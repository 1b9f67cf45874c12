#include "editor/panels/opacity_control.h"

#include "editor/document/layer_tree.h"
#include "editor/document/step_text.h"

#include <QHBoxLayout>
#include <QSlider>

namespace silt {

OpacityControl::OpacityControl(QWidget *parent)
    : QWidget(parent)
    , m_form(new Form)
    , m_slider(new QSlider(Qt::Horizontal))
{
    const QString hint = tr("A backdrop is always shown at this opacity. Any other layer is faded "
                            "only while you edit the design.");
    m_form->addWhole({"layer.opacity", tr("Opacity"), hint}, [this] { return &m_percent; },
                     {0, 100, 5, "%"});
    m_form->layout()->setContentsMargins({});
    m_slider->setObjectName("layer.opacitySlider");
    m_slider->setAccessibleName(tr("Opacity"));
    m_slider->setToolTip(hint);
    m_slider->setRange(0, 100);
    m_slider->setFocusPolicy(Qt::NoFocus);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 0);
    layout->addWidget(m_form);
    layout->addWidget(m_slider, 1);
    connect(m_form, &Form::edited, this, &OpacityControl::commit);
    connect(m_slider, &QSlider::valueChanged, this, [this](int percent) {
        if (std::exchange(m_percent, percent) != percent)
            commit();
    });
}

void OpacityControl::setDocument(Document &document)
{
    m_document = &document;
    connect(&document, &Document::currentLayerChanged, this, &OpacityControl::load);
    connect(&document, &Document::foldsChanged, this, &OpacityControl::load);
    load();
}

void OpacityControl::load()
{
    const Draft &draft = m_document->draft();
    m_percent = qRound(100 * layers::opacityOf(draft.design, layers::currentBranch(draft)));
    m_slider->setValue(m_percent);
    m_form->refresh();
}

void OpacityControl::commit()
{
    Draft draft = m_document->draft();
    const LayerBranch branch = layers::currentBranch(draft);
    const QString text = stepText(tr("Set Opacity"), layers::nameOf(draft.design, branch));
    layers::setOpacity(draft.design, branch, m_percent / 100.0);
    m_document->changeLooks(text, std::move(draft),
                            QString("opacity %1 %2").arg(branch.first).arg(branch.depth));
}

} // namespace silt
