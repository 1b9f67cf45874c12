#include "editor/shell/commands/command_palette.h"

#include "core/io/tr.h"
#include "editor/shell/commands/commands.h"
#include "editor/shell/commands/setting_commands.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/empty_note.h"

#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace silt {
namespace {

class CommandPalette final : public QDialog
{
public:
    CommandPalette(const QMenuBar &menus, QDockWidget &settings)
        : QDialog(menus.window())
        , m_commands(commandsIn(menus))
        , m_search(new QLineEdit)
        , m_list(new QTreeWidget)
    {
        std::ranges::copy(settingsIn(settings, *this), std::back_inserter(m_commands));
        setWindowTitle(Tr::tr("Find a Command"));
        resize(560, 420);
        m_search->setObjectName("commandSearch");
        m_search->setAccessibleName(windowTitle());
        m_list->setColumnCount(2);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->resizeSection(0, 390);
        showWhileEmpty(*m_list, Tr::tr("Nothing matches."));
        auto *layout = new QVBoxLayout(this);
        layout->addWidget(m_search);
        layout->addWidget(m_list);
        connect(m_search, &QLineEdit::textChanged, this, [this] { list(); });
        connect(m_search, &QLineEdit::returnPressed, this, [this] {
            if (chosen())
                accept();
        });
        connect(m_list, &QTreeWidget::itemClicked, this, &QDialog::accept);
        list();
    }

    /// Returns null if nothing matches.
    QAction *chosen() const
    {
        const int row = m_list->currentIndex().row();
        return row >= 0 ? m_listed[row].action : nullptr;
    }

private:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
            QDialog::keyPressEvent(event);
            return;
        }
        const int row = m_list->currentIndex().row() + (event->key() == Qt::Key_Up ? -1 : 1);
        if (QTreeWidgetItem *item = m_list->topLevelItem(row))
            m_list->setCurrentItem(item);
    }

    void list()
    {
        const QString search = m_search->text();
        m_listed = m_commands;
        std::erase_if(m_listed, [&](const Command &command) {
            return !command.action->isEnabled()
                   || !matches(command.title + ' ' + command.action->whatsThis(), search);
        });
        std::ranges::stable_partition(
            m_listed, [&](const Command &command) { return matches(command.title, search); });
        std::ranges::stable_partition(m_listed, [&](const Command &command) {
            return labelOf(*command.action).startsWith(search.trimmed(), Qt::CaseInsensitive);
        });
        m_list->clear();
        for (const auto &[action, title] : m_listed)
            m_list->addTopLevelItem(new QTreeWidgetItem(
                {title, action->shortcut().toString(QKeySequence::NativeText)}));
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }

    std::vector<Command> m_commands;
    std::vector<Command> m_listed;
    QLineEdit *m_search;
    QTreeWidget *m_list;
};

} // namespace

void showCommandPalette(const QMenuBar &menus, QDockWidget &settings)
{
    CommandPalette palette(menus, settings);
    if (QAction *action = palette.exec() == QDialog::Accepted ? palette.chosen() : nullptr)
        action->trigger();
}

} // namespace silt
