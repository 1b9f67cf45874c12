#include "editor/panels/backdrop_controls.h"

#include "core/io/error.h"
#include "editor/document/layer_edits.h"
#include "editor/document/step_text.h"

#include <QAction>
#include <QHBoxLayout>

namespace silt {

BackdropControls::BackdropControls(QWidget *parent)
    : QWidget(parent)
    , m_numbers(new Form)
    , m_flags(new Form)
{
    const Ref<Backdrop> backdrop = valueOf<Backdrop>([this] { return &m_backdrop; });
    m_numbers->addNumber(
        {"backdrop.parallax", tr("Parallax"),
         tr("How far it moves when the view pans: 0 not at all, and 1 with the "
            "world. It lies still while you paint, unless View ▸ Paint Backdrops as Seen is on.")},
        memberOf(backdrop, &Backdrop::parallax), {0, Backdrop::maxParallax, 0.1});
    m_flags->addFlag({"backdrop.glows", tr("Glows"), tr("It keeps its colours in any light.")},
                     memberOf(backdrop, &Backdrop::glows));
    m_flags->addFlag(
        {"backdrop.clings", tr("Clings"),
         tr("It shows only on solids and powders, and goes when they do.")},
        memberOf(onlyIf(backdrop,
                        [](const Backdrop &each) { return each.side == Backdrop::Side::InFront; }),
                 &Backdrop::clings));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_numbers, 1);
    layout->addWidget(m_flags);
    for (const Form *form : {m_numbers, m_flags})
        connect(form, &Form::edited, this, &BackdropControls::commit);

    createSwitch({.id = "layer.behind",
                  .text = tr("Backdrop Be&hind"),
                  .icon = Icon::Behind,
                  .hint = tr("Show this layer behind the world, and do not simulate it.")},
                 Backdrop::Side::Behind);
    createSwitch({.id = "layer.inFront",
                  .text = tr("Backdrop in Fron&t"),
                  .icon = Icon::InFront,
                  .hint = tr("Show this layer in front of the world, and do not simulate it.")},
                 Backdrop::Side::InFront);
    addAction(createAction(this,
                           {.id = "layer.addBackdrop",
                            .text = tr("Add Back&drop"),
                            .hint = tr("An empty layer behind the world, to paint scenery on.")},
                           [this] { addEmpty(); }));
}

void BackdropControls::setDocument(Document &document, bool hasBackdrops)
{
    for (QAction *action : actions()) {
        action->setVisible(hasBackdrops);
        action->setEnabled(hasBackdrops);
    }
    m_document = &document;
    connect(&document, &Document::currentLayerChanged, this, &BackdropControls::load);
    connect(&document, &Document::foldsChanged, this, &BackdropControls::load);
    load();
}

void BackdropControls::createSwitch(const ActionSpec &spec, Backdrop::Side side)
{
    QAction *action = m_switches[side] = createAction(this, spec, [this, side] { flip(side); });
    action->setCheckable(true);
    addAction(action);
}

void BackdropControls::flip(Backdrop::Side side)
{
    Draft draft = layers::withBackdropFlipped(m_document->draft(), side);
    const QString text = stepText(draft.layer().backdrop ? plainTextOf(m_switches[side]->text())
                                                         : tr("Put Layer in the World"),
                                  draft.layer().name);
    if (m_backdrop && draft.layer().backdrop)
        m_document->changeLooks(text, std::move(draft));
    else
        m_document->changeLayers(text, std::move(draft));
}

void BackdropControls::addEmpty()
{
    try {
        m_document->changeLooks(tr("Add Backdrop"),
                                layers::addedBackdrop(m_document->draft(), tr("Backdrop"),
                                                      m_document->design().setup->emptyLayer(),
                                                      Backdrop::Side::Behind));
    } catch (const Error &error) {
        Q_EMIT m_document->announced(error.message());
    }
}

void BackdropControls::load()
{
    const bool isGroup = layers::isGroupCurrent(m_document->draft());
    m_backdrop = isGroup ? std::nullopt : m_document->draft().layer().backdrop;
    for (const auto &[side, action] : m_switches) {
        action->setChecked(m_backdrop && m_backdrop->side == side);
        action->setEnabled(action->isVisible() && !isGroup);
    }
    m_numbers->refresh();
    m_flags->refresh();
    setVisible(m_backdrop.has_value());
}

void BackdropControls::commit(const QString &rowId)
{
    Draft draft = m_document->draft();
    const QString subject = rowId + QString::number(draft.currentLayer);
    const QString text = stepText(tr("Edit Backdrop"), draft.layer().name);
    if (std::exchange(draft.layer().backdrop, m_backdrop) != m_backdrop)
        m_document->changeLooks(text, std::move(draft), subject);
}

} // namespace silt
