#pragma once

#include "core/io/tr.h"
#include "editor/widgets/actions.h"

#include <QActionGroup>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QSpinBox>
#include <QToolBar>

// These make controls for the options of a `Context`: an object with `values()`, `change(edit)` and
// a signal `changed`.
namespace silt::controls {

template<typename Value>
struct Alternative
{
    Value value;
    ActionSpec action;
};

/// Calls `show(values)` now, and after every change.
template<typename Context, typename Show>
void follow(Context &context, QObject *control, Show show)
{
    QObject::connect(&context, &Context::changed, control,
                     [&context, show] { show(context.values()); });
    show(context.values());
}

/// Adds actions of which exactly one is checked. `at(values)` refers to the value that they set.
template<typename Value, typename Context, typename Accessor>
QList<QAction *> addAlternatives(Context &context, QMenu &menu,
                                 const std::vector<Alternative<Value>> &alternatives, Accessor at)
{
    auto *group = new QActionGroup(&menu);
    for (const Alternative<Value> &each : alternatives) {
        QAction *action = createAction(&menu, each.action, [&context, at, value = each.value] {
            context.change([&](auto &values) { std::invoke(at, values) = value; });
        });
        action->setCheckable(true);
        group->addAction(action);
        follow(context, action, [action, at, value = each.value](auto values) {
            action->setChecked(std::invoke(at, values) == value);
        });
    }
    menu.addActions(group->actions());
    return group->actions();
}

/// Creates a drop-down list that stays in step with the actions from `addAlternatives()`.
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

/// Adds a spin box from 1 to `maximum`, which is enabled while `applies(values)` is true.
template<typename Context, typename Values, typename Test>
void addNumber(Context &context, QToolBar &bar, const QString &id, const QString &label,
               int maximum, int Values::*member, Test applies)
{
    auto *caption = new QLabel(label);
    caption->setContentsMargins(8, 0, 4, 0);
    auto *number = new QSpinBox;
    number->setObjectName(id);
    number->setAccessibleName(label);
    number->setRange(1, maximum);
    leaveKeysToShortcuts(*number, [](const QString &key) { return !key.front().isDigit(); });
    const std::array parts{bar.addWidget(caption), bar.addWidget(number)};
    follow(context, number, [=](const Values &values) {
        number->setValue(values.*member);
        for (QAction *part : parts)
            part->setEnabled(applies(values));
    });
    QObject::connect(number, &QSpinBox::valueChanged, &context, [&context, member](int value) {
        context.change([&](Values &values) { values.*member = value; });
    });
}

/// Adds the two commands that change a brush's size. Their ids begin with `prefix`.
template<typename Context, typename Values>
void addResizing(Context &context, QMenu &menu, const QString &prefix, int maximum,
                 int Values::*member)
{
    const auto add = [&](const ActionSpec &spec, int way) {
        menu.addAction(createAction(&menu, spec, [=, &context] {
            context.change([&](Values &values) {
                values.*member =
                    std::clamp(values.*member + way * (1 + values.*member / 6), 1, maximum);
            });
        }));
    };
    menu.addSeparator();
    add({prefix + "grow", Tr::tr("&Larger Brush"), {}, {Qt::Key_BracketRight}}, 1);
    add({prefix + "shrink", Tr::tr("S&maller Brush"), {}, {Qt::Key_BracketLeft}}, -1);
}

} // namespace silt::controls
