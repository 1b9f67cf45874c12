#include "editor/cells/views/view_options.h"

#include "editor/widgets/actions.h"

#include <QActionGroup>
#include <QComboBox>
#include <QMenu>
#include <QToolBar>

namespace silt::cells {

void ViewOptions::addControls(QToolBar &bar, QMenu &menu)
{
    auto *group = new QActionGroup(&menu);
    auto *list = new QComboBox;
    list->setObjectName("view");
    list->setAccessibleName(tr("View"));
    list->setToolTip(tr("What the canvas shows (F5 to F10)"));
    list->setFocusPolicy(Qt::TabFocus);
    const auto add = [&](View view, const ActionSpec &spec) {
        QAction *action = createAction(&menu, spec, [=, this] {
            m_view = view;
            list->setCurrentIndex(static_cast<int>(view));
            Q_EMIT changed();
        });
        action->setCheckable(true);
        action->setChecked(m_view == view);
        group->addAction(action);
        list->addItem(action->iconText());
    };
    add(View::Materials, {"view.materials", tr("&Materials"), {}, {Qt::Key_F5}});
    add(View::Temperature, {"view.temperature", tr("&Temperature"), {}, {Qt::Key_F6}});
    add(View::Air, {"view.air", tr("&Air"), {}, {Qt::Key_F7}});
    add(View::Pressure, {"view.pressure", tr("Pr&essure"), {}, {Qt::Key_F8}});
    add(View::Awake, {"view.awake", tr("A&wake Tiles"), {}, {Qt::Key_F9}});
    add(View::Bodies, {"view.bodies", tr("&Bodies"), {}, {Qt::Key_F10}});
    connect(list, &QComboBox::activated, group,
            [group](int index) { group->actions()[index]->trigger(); });
    bar.addWidget(list);
    menu.addActions(group->actions());
    menu.addSeparator();
    QAction *light = createAction(&menu, {"view.light", tr("&Light"), {}, {Qt::Key_F12}}, [this] {
        using enum PictureView::Lighting;
        m_lighting = m_lighting == Lit ? Unlit : Lit;
        Q_EMIT changed();
    });
    light->setCheckable(true);
    light->setChecked(true);
    menu.addAction(light);
    QAction *dim = createAction(
        &menu, {"view.dim", tr("&Dim Other Layers"), {}, {Qt::SHIFT | Qt::Key_D}}, [this] {
            m_dims = !m_dims;
            Q_EMIT changed();
        });
    dim->setCheckable(true);
    menu.addAction(dim);
    QAction *links = createAction(&menu, {"view.links", tr("Show Links")}, [this] {
        m_showsLinks = !m_showsLinks;
        Q_EMIT changed();
    });
    links->setCheckable(true);
    links->setChecked(true);
    menu.addAction(links);
    menu.addSeparator();
}

} // namespace silt::cells
