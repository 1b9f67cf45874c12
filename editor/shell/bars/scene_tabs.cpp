#include "editor/shell/bars/scene_tabs.h"

#include "editor/widgets/actions.h"

#include <QDir>
#include <QMenu>
#include <QTextDocument>

namespace silt {

SceneTabs::SceneTabs(Workspace &workspace, FileFlows &files, QMenu &menu, QWidget *parent)
    : QTabBar(parent)
    , m_workspace(workspace)
{
    setObjectName("sceneTabs");
    setAccessibleName(tr("Scenes"));
    setDocumentMode(true);
    setExpanding(false);
    setTabsClosable(true);
    setElideMode(Qt::ElideMiddle);
    setFocusPolicy(Qt::NoFocus);
    const auto show = [this](int index) {
        finishTyping();
        m_workspace.bringToFront(*m_workspace.documents()[index]);
    };
    connect(this, &QTabBar::currentChanged, this, show);
    connect(this, &QTabBar::tabCloseRequested, this, [&files, show](int index) {
        show(index);
        files.close();
    });
    const auto addStep = [&](const ActionSpec &spec, int steps) {
        menu.addAction(createAction(this, spec, [this, steps] {
            setCurrentIndex((currentIndex() + count() + steps) % count());
        }));
    };
    menu.addSeparator();
    addStep({"scene.next",
             tr("&Next Scene"),
             {},
             {Qt::CTRL | Qt::Key_PageDown, Qt::CTRL | Qt::Key_Tab}},
            1);
    addStep({"scene.previous", tr("Pre&vious Scene"), {}, {Qt::CTRL | Qt::Key_PageUp}}, -1);

    connect(&workspace, &Workspace::documentsChanged, this, &SceneTabs::refresh);
    workspace.follow(this, [this](const Document &document) {
        connect(&document, &Document::statusChanged, this, &SceneTabs::refresh);
    });
    refresh();
}

void SceneTabs::refresh()
{
    const QSignalBlocker quiet(this);
    const auto wanted = static_cast<int>(m_workspace.documents().size());
    while (count() > wanted)
        removeTab(count() - 1);
    while (count() < wanted)
        addTab({});
    for (int index = 0; const std::unique_ptr<Document> &document : m_workspace.documents()) {
        setTabText(index, withoutMnemonics(document->file().title())
                              + (document->isModified() ? "*" : ""));
        setTabToolTip(index,
                      Qt::convertFromPlainText(QDir::toNativeSeparators(document->file().path()),
                                               Qt::WhiteSpaceNormal));
        if (document.get() == &m_workspace.document())
            setCurrentIndex(index);
        ++index;
    }
}

} // namespace silt
