#include "editor/shell/keymap.h"

#include "core/scene/tr.h"
#include "editor/widgets/actions.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>

namespace silt {
namespace {

constexpr auto settingsGroup = "keys";

QString settingOf(const QAction &action)
{
    return settingsGroup + ('/' + action.objectName());
}

/// Reports any key but Tab and Esc, which keep their use.
class KeyField final : public QLineEdit
{
public:
    std::function<void(QKeyCombination)> pressed;

private:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_Escape)
            event->ignore();
        else if (event->key() < Qt::Key_Shift || event->key() > Qt::Key_ScrollLock)
            pressed(event->keyCombination());
    }
};

void showCommands(const std::vector<Command> &commands, const QString &search, QTreeWidget &list)
{
    QTreeWidgetItem *first = nullptr;
    for (int row = static_cast<int>(commands.size()) - 1; row >= 0; --row) {
        QTreeWidgetItem &item = *list.topLevelItem(row);
        item.setText(1, QKeySequence::listToString(commands[row].action->shortcuts(),
                                                   QKeySequence::NativeText));
        item.setHidden(!matches(item.text(0) + ' ' + item.text(1), search));
        if (!item.isHidden())
            first = &item;
    }
    if (!list.currentItem() || list.currentItem()->isHidden())
        list.setCurrentItem(first);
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
        // The user may have given one away while another kind of scene was in front.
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

void Keymap::edit()
{
    const std::vector<Command> commands = commandsIn(m_menus);
    QDialog dialog(m_menus.window());
    dialog.setWindowTitle(Tr::tr("Keys"));
    dialog.resize(620, 560);
    auto *search = new QLineEdit;
    search->setObjectName("keySearch");
    auto *list = new QTreeWidget;
    list->setHeaderLabels({Tr::tr("Command"), Tr::tr("Keys")});
    list->setAccessibleName(Tr::tr("Keys"));
    list->setRootIsDecorated(false);
    list->header()->resizeSection(0, 390);
    for (const Command &command : commands)
        list->addTopLevelItem(new QTreeWidgetItem({command.title}));
    auto *key = new KeyField;
    key->setPlaceholderText(Tr::tr("Click here, and press it"));
    key->setObjectName("newKey");
    auto *remark = new QLabel;
    remark->setTextFormat(Qt::PlainText);
    remark->setForegroundRole(QPalette::BrightText);
    auto *buttons =
        new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
    const QPushButton *unbind = buttons->addButton(Tr::tr("&No Key"), QDialogButtonBox::ActionRole);
    // Or Enter, after a search, would restore the defaults.
    for (QPushButton *button : buttons->findChildren<QPushButton *>())
        button->setAutoDefault(false);

    auto *form = new QFormLayout(&dialog);
    form->addRow(Tr::tr("&Search:"), search);
    form->addRow(list);
    form->addRow(Tr::tr("New &key:"), key);
    form->addRow(remark);
    form->addRow(buttons);

    const auto show = [&] { showCommands(commands, search->text(), *list); };
    const auto assign = [&](const QKeySequence &sequence) {
        if (!list->currentItem())
            return;
        const QString robbed = bind(*commands[list->currentIndex().row()].action, sequence);
        remark->setText(robbed.isEmpty() ? robbed
                                         : Tr::tr("%1 no longer has that key.").arg(robbed));

        list->setFocus();
        show();
    };
    QObject::connect(search, &QLineEdit::textChanged, &dialog, show);
    key->pressed = assign;
    QObject::connect(unbind, &QPushButton::clicked, &dialog, [&] { assign({}); });
    QObject::connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked,
                     &dialog, [&] {
                         reset();
                         show();
                     });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    show();
    dialog.exec();
}

} // namespace silt
