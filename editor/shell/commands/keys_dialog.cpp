#include "editor/shell/commands/keys_dialog.h"

#include "core/io/tr.h"
#include "editor/shell/commands/keymap.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QTreeWidget>

namespace silt {
namespace {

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

} // namespace

void editKeys(Keymap &keymap, const QMenuBar &menus)
{
    const std::vector<Command> commands = commandsIn(menus);
    QDialog dialog(menus.window());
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
    // Otherwise Enter, after a search, would restore the defaults.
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
        const QString robbed = keymap.bind(*commands[list->currentIndex().row()].action, sequence);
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
                         keymap.reset();
                         show();
                     });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    show();
    dialog.exec();
}

} // namespace silt
