#include "editor/shell/bars/status_bar.h"

#include "editor/document/stroke.h"
#include "editor/shell/bars/status_line.h"
#include "editor/view/canvas.h"

#include <QLabel>

namespace silt {
namespace {

QLabel *createLabel(const QString &id)
{
    auto *label = new QLabel;
    label->setObjectName(id);
    label->setTextFormat(Qt::PlainText);
    label->setContentsMargins(8, 2, 8, 2);
    return label;
}

} // namespace

StatusBar::StatusBar(Workspace &workspace, Canvas &canvas, QWidget *parent)
    : QStatusBar(parent)
    , m_workspace(workspace)
    , m_canvas(canvas)
    , m_target(createLabel("target"))
    , m_line(new StatusLine)
    , m_cell(addField("cell", "00000, 00000"))
    , m_tick(addField("tick", tr("Replaying %1 of %2").arg("0000000", "00000000")))
    , m_zoom(addField("zoom", "0000%"))
{
    setSizeGripEnabled(false);
    m_target->setAutoFillBackground(true);
    insertPermanentWidget(0, m_target);
    insertPermanentWidget(1, m_line, 1);

    for (const std::unique_ptr<KindEditor> &editor : workspace.editors())
        connect(editor.get(), &KindEditor::toolChanged, this, &StatusBar::showHint);

    connect(&canvas, &Canvas::frameDue, this, &StatusBar::refreshReadings);
    connect(&canvas, &Canvas::openGlFailed, this, [this](const QString &reason) {
        m_line->tell(tr("Drawing without OpenGL: %1").arg(reason));
    });
    workspace.follow(this, [this](Document &document) {
        showHint();
        connect(&document, &Document::currentLayerChanged, this, &StatusBar::refreshTarget);
        connect(&document.playback(), &Playback::transportChanged, this, &StatusBar::refreshTarget);
        connect(&document, &Document::announced, m_line, &StatusLine::tell);
        refreshTarget();
    });
}

void StatusBar::setUrgentHint(const QString &hint)
{
    if (std::exchange(m_urgentHint, hint) != hint)
        showHint();
}

void StatusBar::showHint()
{
    m_line->setHint(m_urgentHint.isEmpty() ? m_workspace.editor().toolHint() : m_urgentHint);
}

QLabel *StatusBar::addField(const QString &id, const QString &widestText)
{
    QLabel *label = createLabel(id);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // A label of fixed size does not make the window lay itself out again with each new text.
    label->setText(widestText);
    label->setFixedSize(label->sizeHint());
    label->clear();
    addPermanentWidget(label);
    return label;
}

void StatusBar::refreshTarget()
{
    constexpr int widestName = 180;
    const Document &document = m_workspace.document();
    const Transport transport = document.playback().transport();
    QColor ground = Canvas::liveColour();
    if (transport == Transport::Stopped) {
        const bool isBlocked = obstacleToPainting(document.draft()).has_value();
        const QString name = fontMetrics().elidedText(document.draft().layer().name.simplified(),
                                                      Qt::ElideRight, widestName);
        m_target->setText(
            (isBlocked ? tr("Design: “%1” takes no paint") : tr("Design: painting “%1”"))
                .arg(name));
        ground = isBlocked ? QColor(0xa9aeba) : QColor(0x7db4ff);
    } else {
        m_target->setText(transport == Transport::Playing ? tr("Playing: painting the run")
                                                          : tr("Paused: painting the run"));
    }
    QPalette colours = palette();
    colours.setColor(QPalette::Window, ground);
    colours.setColor(QPalette::WindowText, Qt::black);
    m_target->setPalette(colours);
}

void StatusBar::refreshReadings()
{
    Document &document = m_workspace.document();
    const Size size = document.design().setup->size();
    const std::optional<Point> cell = m_canvas.hoveredCell();
    m_cell->setText(cell && size.contains(*cell)
                        ? QString("%1, %2").arg(cell->x).arg(cell->y)
                        : QString("%1 × %2").arg(size.width).arg(size.height));
    if (!document.design().kind->reporter.readingLabels().hasGrid)
        m_cell->clear();
    m_line->setReadout(cell && size.contains(*cell)
                           ? m_workspace.editor().describe(*document.world(), *cell)
                           : QString());
    m_zoom->setText(tr("%1%").arg(qRound(m_canvas.camera().zoom() * 100)));

    const std::optional<Frame> &frame = document.playback().frame();
    if (!frame)
        m_tick->clear();
    else if (frame->seekingTo)
        m_tick->setText(tr("Replaying %1 of %2").arg(frame->world->tick()).arg(*frame->seekingTo));
    else
        m_tick->setText(tr("Tick %1").arg(frame->world->tick()));
}

} // namespace silt
