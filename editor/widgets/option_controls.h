#pragma once

#include "core/scene/tr.h"
#include "editor/widgets/actions.h"

#include <QActionGroup>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QSpinBox>
#include <QToolBar>

// Controls for the options of a `Bench`: an object with `values()`, `change(edit)` and a signal
// `changed`.
namespace silt::controls {

template<typename Value>
struct Alternative
{
    Value value;
    ActionSpec action;
};

/// Calls `show(values)` now, and after every change.
template<typename Bench, typename Show>
void follow(Bench &bench, QObject *control, Show show)
{
    QObject::connect(&bench, &Bench::changed, control, [&bench, show] { show(bench.values()); });
    show(bench.values());
}

/// Actions of which one is checked. `at(values)` leads to the value that they choose.
template<typename Value, typename Bench, typename Accessor>
QList<QAction *> addAlternatives(Bench &bench, QMenu &menu,
                                 const std::vector<Alternative<Value>> &alternatives, Accessor at)
{
    auto *group = new QActionGroup(&menu);
    for (const Alternative<Value> &each : alternatives) {
        QAction *action = createAction(&menu, each.action, [&bench, at, value = each.value] {
            bench.change([&](auto &values) { std::invoke(at, values) = value; });
        });
        action->setCheckable(true);
        group->addAction(action);
        follow(bench, action, [action, at, value = each.value](auto values) {
            action->setChecked(std::invoke(at, values) == value);
        });
    }
    menu.addActions(group->actions());
    return group->actions();
}

/// A list that does the same as those actions.
inline QComboBox *createList(const QString &id, const QString &name,
                             const QList<QAction *> &alternatives)
{
    auto *list = new QComboBox;
    list->setObjectName(id);
    list->setAccessibleName(name);
    list->setToolTip(name);
    list->setFocusPolicy(Qt::TabFocus);
    for (const QAction *action : alternatives) {
        QObject::connect(action, &QAction::toggled, list,
                         [list, index = list->count()](bool isChecked) {
                             if (isChecked)
                                 list->setCurrentIndex(index);
                         });
        list->addItem(action->iconText());
    }
    QObject::connect(list, &QComboBox::activated, list,
                     [alternatives](int index) { alternatives[index]->trigger(); });
    return list;
}

/// From 1 to `most`, and enabled while `applies(values)`.
template<typename Bench, typename Values, typename Test>
void addNumber(Bench &bench, QToolBar &bar, const QString &id, const QString &label, int most,
               int Values::*member, Test applies)
{
    auto *caption = new QLabel(label);
    caption->setContentsMargins(8, 0, 4, 0);
    auto *number = new QSpinBox;
    number->setObjectName(id);
    number->setAccessibleName(label);
    number->setRange(1, most);
    leaveKeysToShortcuts(*number, [](const QString &key) { return !key.front().isDigit(); });
    const std::array parts{bar.addWidget(caption), bar.addWidget(number)};
    follow(bench, number, [=](const Values &values) {
        number->setValue(values.*member);
        for (QAction *part : parts)
            part->setEnabled(applies(values));
    });
    QObject::connect(number, &QSpinBox::valueChanged, &bench, [&bench, member](int value) {
        bench.change([&](Values &values) { values.*member = value; });
    });
}

/// The two commands that change a brush's size. Their ids begin with `prefix`.
template<typename Bench, typename Values>
void addResizing(Bench &bench, QMenu &menu, const QString &prefix, int most, int Values::*member)
{
    const auto add = [&](const ActionSpec &spec, int way) {
        menu.addAction(createAction(&menu, spec, [=, &bench] {
            bench.change([&](Values &values) {
                values.*member =
                    std::clamp(values.*member + way * (1 + values.*member / 6), 1, most);
            });
        }));
    };
    menu.addSeparator();
    add({prefix + "grow", Tr::tr("&Larger Brush"), {}, {Qt::Key_BracketRight}}, 1);
    add({prefix + "shrink", Tr::tr("S&maller Brush"), {}, {Qt::Key_BracketLeft}}, -1);
}

} // namespace silt::controls
