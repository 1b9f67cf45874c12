#include "editor/shell/bars/stopped_run_bar.h"

#include "editor/shell/run_flows.h"
#include "editor/widgets/icons.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace silt {

StoppedRunBar::StoppedRunBar(Workspace &workspace, QWidget *parent)
    : QFrame(parent)
{
    setObjectName("leftoverBar");
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::AlternateBase);
    setFrameShape(QFrame::StyledPanel);
    setCursor(Qt::ArrowCursor);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 6, 6, 6);
    auto *message = new QLabel;
    message->setWordWrap(true);
    layout->addWidget(message, 1);
    const auto addButton = [&](const QString &id, const QString &text, const QString &hint,
                               auto flow) {
        auto *button = new QPushButton(text);
        button->setObjectName(id);
        button->setToolTip(hint);
        layout->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [this, &workspace, flow] { flow(window(), workspace.document()); });
    };
    addButton("keepStrokes", tr("&Keep Strokes"),
              tr("Put them in a new layer, where you drew them."), keepStrokes);
    addButton("bakeLeftover", tr("B&ake"),
              tr("Put the whole world in a new layer, as it was when it stopped."),
              [&workspace](QWidget *owner, Document &document) {
                  bake(owner, document, workspace.editor());
              });

    auto *close = new QToolButton;
    close->setObjectName("dismissLeftover");
    close->setIcon(iconOf(Icon::Close));
    close->setAutoRaise(true);
    close->setToolTip(tr("Leave them out. Undo brings the run back."));
    close->setAccessibleName(tr("Dismiss"));
    layout->addWidget(close);
    connect(close, &QToolButton::clicked, this,
            [&workspace] { workspace.document().run().dropStoppedRun(); });

    workspace.follow(this, [this, message](Document &document) {
        const auto refresh = [this, message, &document] {
            message->setText(document.run().stoppedRunHasStrokes()
                                 ? tr("What you painted during the run is not in the design.")
                                 : tr("The objects stay where you left them, but their marks are "
                                      "not in the design."));
            findChild<QWidget *>("keepStrokes")->setVisible(document.run().stoppedRunHasStrokes());
            setVisible(document.run().stoppedRun().has_value());
        };
        connect(&document, &Document::stoppedRunChanged, this, refresh);
        refresh();
    });
}

} // namespace silt
