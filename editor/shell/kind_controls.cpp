#include "editor/shell/kind_controls.h"

#include <QLabel>
#include <QMenu>
#include <QStackedWidget>
#include <QToolBar>

namespace silt {

KindControls::KindControls(Workspace &workspace, const EditorPlaces &places, QObject *parent)
    : QObject(parent)
{
    for (QWidget *widget :
         std::initializer_list<QWidget *>{&places.editMenu, &places.selectMenu, &places.viewMenu,
                                          &places.sceneMenu, &places.materialMenu, &places.toolMenu,
                                          &places.mainBar, &places.toolBar, &places.optionsBar}) {
        auto *end = new QAction(widget);
        end->setVisible(false);
        widget->addAction(end);
        m_places.push_back({widget, end});
    }
    for (const std::unique_ptr<KindEditor> &editor : workspace.editors()) {
        editor->addControls(places);
        for (const Panel &panel : editor->createPanels(places))
            addPanel(*editor, panel);
        for (auto &[widget, end, actions] : m_places) {
            const QList<QAction *> all = widget->actions();
            for (QAction *action : actions[editor.get()] = all.mid(all.indexOf(end) + 1))
                widget->removeAction(action);
        }
    }
    workspace.follow(this, [this, &workspace](Document &document) {
        workspace.editor().attach(document);
        show(workspace.editor());
    });
}

void KindControls::addPanel(KindEditor &editor, const Panel &panel)
{
    auto shared = std::ranges::find(m_panels, panel.id, &Panel::id);
    if (shared == m_panels.end()) {
        auto *nothing = new QLabel(tr("This kind of scene has nothing to show here."));
        nothing->setAlignment(Qt::AlignCenter);
        nothing->setWordWrap(true);
        nothing->setForegroundRole(QPalette::PlaceholderText);
        auto *pages = new QStackedWidget;
        pages->addWidget(nothing);
        shared = m_panels.insert(shared, panel);
        shared->widget = pages;
    }
    qobject_cast<QStackedWidget *>(shared->widget)->addWidget(panel.widget);
    m_pages[{&editor, panel.id}] = panel.widget;
    connect(&editor, &KindEditor::panelWanted, this,
            [this, page = panel.widget](const QWidget *wanted) {
                if (wanted == page)
                    Q_EMIT panelWanted(page->parentWidget());
            });
}

void KindControls::show(const KindEditor &editor)
{
    const KindEditor *before = std::exchange(m_shown, &editor);
    if (before == &editor)
        return;
    // An action that is in no menu or bar has no key either, so kinds may use the same keys.
    for (auto &[widget, end, actions] : m_places) {
        for (QAction *action : actions[before])
            widget->removeAction(action);
        widget->insertActions(end, actions[&editor]);
        if (auto *menu = qobject_cast<QMenu *>(widget))
            menu->setEnabled(menu->actions() != QList{end});
    }
    for (const Panel &panel : m_panels) {
        auto *pages = qobject_cast<QStackedWidget *>(panel.widget);
        pages->setCurrentIndex(std::max(pages->indexOf(m_pages[{&editor, panel.id}]), 0));
    }
}

} // namespace silt
