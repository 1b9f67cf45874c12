#include "editor/shell/commands/keymap.h"

#include "editor/widgets/actions.h"

#include <QMenuBar>
#include <QSettings>

namespace silt {
namespace {

constexpr auto settingsGroup = "keys";

QString settingOf(const QAction &action)
{
    return settingsGroup + ('/' + action.objectName());
}

void store(QAction &action, const QList<QKeySequence> &keys)
{
    setKeys(action, keys);
    QSettings().setValue(settingOf(action), QKeySequence::listToString(keys));
}

} // namespace

Keymap::Keymap(const QMenuBar &menus)
    : m_menus(menus)
{
    apply();
}

void Keymap::apply()
{
    const QSettings settings;
    const std::vector<Command> commands = commandsIn(m_menus);
    const auto chosenFor = [&](const QAction &action) {
        return QKeySequence::listFromString(settings.value(settingOf(action)).toString());
    };
    QList<QKeySequence> taken;
    QList<QKeySequence> given{QKeySequence()};
    for (const Command &command : commands) {
        if (!m_defaults.contains(command.action->objectName()))
            m_defaults.insert(command.action->objectName(), command.action->shortcuts());
        taken += chosenFor(*command.action);
    }
    for (const auto &[action, title] : commands) {
        QList<QKeySequence> keys = m_defaults.value(action->objectName());
        // The user may have reassigned a default key while another kind of scene was in front.
        keys.removeIf([&](const QKeySequence &key) { return taken.contains(key); });
        if (settings.contains(settingOf(*action)))
            keys = chosenFor(*action);
        keys.removeIf([&](const QKeySequence &key) { return given.contains(key); });
        given += keys;
        if (keys != action->shortcuts())
            setKeys(*action, keys);
    }
}

QString Keymap::bind(QAction &action, const QKeySequence &key)
{
    QString robbed;
    for (const auto &[other, title] : commandsIn(m_menus)) {
        if (QList<QKeySequence> keys = other->shortcuts();
            other != &action && keys.removeAll(key) > 0) {
            store(*other, keys);
            robbed = title;
        }
    }
    store(action, key.isEmpty() ? QList<QKeySequence>() : QList{key});
    return robbed;
}

void Keymap::reset()
{
    QSettings().remove(settingsGroup);
    apply();
}

} // namespace silt
