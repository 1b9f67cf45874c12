#include "editor/shell/help/manual.h"

#include "core/io/files.h"
#include "core/io/tr.h"
#include "editor/shell/help/manual_page.h"
#include "editor/widgets/actions.h"

#include <QDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>
#include <QShortcut>
#include <QToolBar>

namespace silt {
namespace {

constexpr auto contentsName = "README.md";

QString textOf(const QString &pageName)
{
    return QString::fromUtf8(readFile(':' + ManualPage::urlOf(pageName).path()));
}

class Manual final : public QDialog
{
public:
    explicit Manual(QWidget &window)
        : QDialog(&window)
        , m_search(new QLineEdit)
        , m_contents(new QListWidget)
        , m_page(new ManualPage)
    {
        setObjectName("manual");
        setWindowTitle(Tr::tr("Manual"));
        resize(QSize(1040, 820).boundedTo(screen()->availableSize() - QSize(48, 72)));
        m_search->setObjectName("manualSearch");
        m_search->setPlaceholderText(Tr::tr("Search the manual"));
        m_search->setAccessibleName(m_search->placeholderText());
        m_contents->setObjectName("manualContents");
        m_contents->setAccessibleName(Tr::tr("Contents"));
        m_contents->setSpacing(2);
        m_contents->setFixedWidth(15 * fontMetrics().height());
        listPages();

        auto *bar = new QToolBar;
        bar->setIconSize({16, 16});
        bar->addAction(
            createAction(this, {"manual.back", Tr::tr("Back"), Icon::Back, {QKeySequence::Back}},
                         [this] { m_page->backward(); }));
        bar->addWidget(m_search);
        new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_W), this, this, &QDialog::reject);
        auto *grid = new QGridLayout(this);
        grid->addWidget(bar, 0, 0);
        grid->addWidget(m_contents, 1, 0);
        grid->addWidget(m_page, 0, 1, 2, 1);
        grid->setColumnStretch(1, 1);

        connect(m_contents, &QListWidget::currentRowChanged, this, [this](int row) {
            if (row < 0)
                return;
            m_page->setSource(ManualPage::urlOf(m_names[row]));
            findNext();
        });
        connect(m_page, &ManualPage::sourceChanged, this, [this](const QUrl &url) {
            const QSignalBlocker quiet(m_contents);
            m_contents->setCurrentRow(static_cast<int>(m_names.indexOf(url.fileName())));
        });
        connect(m_search, &QLineEdit::textChanged, this, [this] { search(); });
        connect(m_search, &QLineEdit::returnPressed, this, [this] { findNext(); });
    }

private:
    /// Lists the pages by their own titles, in the order in which the first page links to them.
    void listPages()
    {
        m_names.append(contentsName);
        for (const QRegularExpressionMatch &link :
             QRegularExpression(R"(\]\(([\w-]+\.md)\))").globalMatch(textOf(contentsName)))
            m_names.append(link.captured(1));
        m_names.removeDuplicates();
        for (const QString &name : std::as_const(m_names))
            m_contents->addItem(textOf(name).section('\n', 0, 0).section(' ', 1));
    }

    /// Lists only the pages that contain the search text, and shows a match on one of them.
    void search()
    {
        QListWidgetItem *first = nullptr;
        for (int row = m_contents->count() - 1; row >= 0; --row) {
            QListWidgetItem *item = m_contents->item(row);
            item->setHidden(!textOf(m_names[row]).contains(m_search->text(), Qt::CaseInsensitive));
            first = item->isHidden() ? first : item;
        }
        if (first && (!m_contents->currentItem() || m_contents->currentItem()->isHidden()))
            m_contents->setCurrentItem(first);
        m_page->moveCursor(QTextCursor::Start);
        findNext();
    }

    void findNext()
    {
        if (m_search->text().isEmpty() || m_page->find(m_search->text()))
            return;
        m_page->moveCursor(QTextCursor::Start);
        m_page->find(m_search->text());
    }

    QStringList m_names;
    QLineEdit *m_search;
    QListWidget *m_contents;
    ManualPage *m_page;
};

} // namespace

void showManual(QWidget &window, const QString &pageName)
{
    auto *manual = window.findChild<QDialog *>("manual");
    if (!manual)
        manual = new Manual(window);
    manual->show();
    manual->findChild<ManualPage *>()->setSource(ManualPage::urlOf(pageName));
    manual->raise();
    manual->activateWindow();
}

} // namespace silt
