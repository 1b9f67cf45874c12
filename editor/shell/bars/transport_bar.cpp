#include "editor/shell/bars/transport_bar.h"

#include "editor/shell/run_flows.h"
#include "editor/widgets/actions.h"

#include <QComboBox>
#include <QMenu>

namespace silt {

TransportBar::TransportBar(Workspace &workspace, QMenu &menu, QWidget *parent)
    : QToolBar(tr("Run"), parent)
    , m_workspace(workspace)
    , m_speed(new QComboBox)
{
    setObjectName("runBar");
    const auto add = [&](const ActionSpec &spec, const std::function<void(Document &)> &trigger) {
        QAction *action =
            createAction(this, spec, [this, trigger] { trigger(m_workspace.document()); });
        addAction(action);
        menu.addAction(action);
        return action;
    };
    m_play =
        add({"run.play", tr("Play or Pause"), Icon::Play, {Qt::Key_Space}}, [](Document &document) {
            if (document.playback().transport() == Transport::Playing)
                document.run().pause();
            else
                document.run().play();
        });
    m_play->setAutoRepeat(false);
    add({"run.step", tr("S&tep"), Icon::Step, {Qt::Key_Period}, tr("Advance by one tick.")},
        [](Document &document) { document.run().step(); });
    m_stop = add({"run.stop",
                  tr("&Stop"),
                  Icon::Stop,
                  {Qt::SHIFT | Qt::Key_Space},
                  tr("Return to the design.")},
                 [](Document &document) { document.run().stop(); });
    m_bake = add(
        {"run.bake",
         tr("&Bake"),
         Icon::Bake,
         {Qt::CTRL | Qt::Key_B},
         tr("Put the world as it is now in a new layer, and stop.")},
        [this, &workspace](Document &document) { bake(window(), document, workspace.editor()); });
    addSpeed(menu);

    workspace.follow(this, [this](Document &document) {
        document.playback().runner().setSpeed(static_cast<Speed>(m_speed->currentIndex()));
        connect(&document.playback(), &Playback::transportChanged, this, &TransportBar::refresh);
        refresh();
    });
}

void TransportBar::addSpeed(QMenu &menu)
{
    m_speed->setObjectName("speed");
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("Speed: 1× is %1 ticks a second").arg(ticksPerSecond));
    m_speed->setFocusPolicy(Qt::TabFocus);
    // The items must be in the order of `Speed`.
    m_speed->addItems({tr("¼×"), tr("½×"), tr("1×"), tr("2×"), tr("4×"), tr("Unlimited")});
    m_speed->setCurrentIndex(static_cast<int>(Speed::Normal));
    addWidget(m_speed);
    connect(m_speed, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_workspace.document().playback().runner().setSpeed(static_cast<Speed>(index));
    });

    menu.addSeparator();
    const auto addChange = [&](const ActionSpec &spec, int steps) {
        menu.addAction(createAction(this, spec, [this, steps] {
            m_speed->setCurrentIndex(
                std::clamp(m_speed->currentIndex() + steps, 0, m_speed->count() - 1));
        }));
    };
    addChange({"run.slower", tr("S&lower"), {}, {Qt::Key_Less}}, -1);
    addChange({"run.faster", tr("&Faster"), {}, {Qt::Key_Greater}}, 1);
}

void TransportBar::refresh()
{
    const Transport transport = m_workspace.document().playback().transport();
    const bool isPlaying = transport == Transport::Playing;
    m_play->setText(isPlaying ? tr("&Pause") : tr("&Play"));
    m_play->setIcon(iconOf(isPlaying ? Icon::Pause : Icon::Play));
    m_stop->setEnabled(transport != Transport::Stopped);
    m_bake->setEnabled(transport != Transport::Stopped);
}

} // namespace silt
