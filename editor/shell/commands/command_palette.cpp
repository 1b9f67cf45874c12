#include "editor/shell/commands/command_palette.h"

#include "core/io/tr.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/empty_note.h"

#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>
#include <map>

namespace silt {
namespace {

/// Returns how well a command answers a search, where 0 is best, or nothing if it does not.
std::optional<int> rankOf(const Command &command, const QString &search)
{
    const QString label = plainTextOf(labelOf(*command.action));
    // For an object or a material, the end of the id is its name in files.
    const QString key = command.action->objectName().section('.', -1);
    const bool isKey = !key.isEmpty() && key.compare(search, Qt::CaseInsensitive) == 0;
    const std::array tests{label.compare(search, Qt::CaseInsensitive) == 0,
                           label.startsWith(search, Qt::CaseInsensitive), isKey,
                           matches(command.title, search),
                           matches(command.title + ' ' + command.action->whatsThis(), search)};
    const auto *passed = std::ranges::find(tests, true);
    return passed != tests.end() ? std::optional(static_cast<int>(passed - tests.begin()))
                                 : std::nullopt;
}

class CommandPalette final : public QDialog
{
public:
    CommandPalette(QWidget &window, std::vector<Command> commands)
        : QDialog(&window)
        , m_commands(std::move(commands))
        , m_search(new QLineEdit)
        , m_list(new QTreeWidget)
    {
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
        const QString search = m_search->text().simplified();
        std::multimap<int, Command> ranked;
        for (const Command &command : m_commands) {
            if (const std::optional<int> rank = rankOf(command, search);
                rank && command.action->isEnabled())
                ranked.emplace(*rank, command);
        }
        m_listed.clear();
        for (const auto &[rank, command] : ranked)
            m_listed.push_back(command);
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

void showCommandPalette(QWidget &window, std::vector<Command> commands)
{
    CommandPalette palette(window, std::move(commands));
    if (QAction *action = palette.exec() == QDialog::Accepted ? palette.chosen() : nullptr)
        action->trigger();
}

} // namespace silt
