#include "editor/shell/commands/setting_commands.h"

#include "editor/widgets/actions.h"
#include "editor/widgets/form.h"

#include <QAction>
#include <QDockWidget>
#include <QScrollArea>
#include <QTimer>

namespace silt {
namespace {

/// A field such as a strip of colours takes no focus itself.
QWidget &focusablePartOf(QWidget &field)
{
    const QList<QWidget *> parts = QList{&field} + field.findChildren<QWidget *>();
    const auto found = std::ranges::find_if(parts, [](const QWidget *part) {
        return part->isVisible() && part->isEnabled() && (part->focusPolicy() & Qt::TabFocus) != 0;
    });
    return found != parts.end() ? **found : field;
}

void goToField(QDockWidget &dock, QWidget &field)
{
    dock.show();
    dock.raise();
    dock.activateWindow();
    // A dock that was closed has yet to be laid out.
    QTimer::singleShot(0, &field, [&dock, &field] {
        focusablePartOf(field).setFocus(Qt::TabFocusReason);
        for (QScrollArea *area : dock.findChildren<QScrollArea *>()) {
            if (area->isAncestorOf(&field)) {
                const QPoint middle = field.mapTo(area->widget(), field.rect().center());
                area->ensureVisible(0, middle.y(), 0, area->viewport()->height() / 2);
            }
        }
    });
}

} // namespace

std::vector<Command> settingsIn(QDockWidget &dock, QObject &owner)
{
    std::vector<Command> commands;
    for (const Form *form : dock.findChildren<Form *>()) {
        // The dock also holds the forms of the other kinds of scene.
        if (!form->isVisibleTo(&dock))
            continue;
        for (const Form::Entry &entry : form->entries()) {
            const auto &[id, label, hint] = entry.row;
            QStringList path{dock.windowTitle(), entry.heading, label};
            path.removeAll(QString());
            // The id adds words that the label leaves out, as in "level.title".
            QAction *action =
                createAction(&owner, {.text = withoutMnemonics(label), .hint = hint + ' ' + id},
                             [&dock, field = entry.field] { goToField(dock, *field); });
            commands.push_back({action, path.join(" ▸ ")});
        }
    }
    return commands;
}

} // namespace silt
