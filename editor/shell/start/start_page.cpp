#include "editor/shell/start/start_page.h"

#include "editor/shell/files/file_flows.h"
#include "editor/shell/preferences/settings.h"
#include "editor/shell/start/gallery.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/empty_note.h"

#include <QApplication>
#include <QDir>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QPushButton>
#include <QTimer>
#include <QVBoxLayout>

namespace silt {
namespace {

QLabel *createHeading(const QString &text, double scale)
{
    auto *label = new QLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
    return label;
}

QPushButton *createButton(QAction &action)
{
    auto *button = new QPushButton(withoutMnemonics(labelOf(action)));

    button->setAutoDefault(true); // so that Enter presses it
    button->setMinimumHeight(2 * button->fontMetrics().height());
    if (action.menu())
        button->setMenu(action.menu());
    else
        QObject::connect(button, &QPushButton::clicked, &action, &QAction::trigger);
    return button;
}

/// Swallows double clicks for a moment. The second half of a double click on an example would
/// otherwise paint in it.
class DoubleClickTrap final : public QObject
{
public:
    explicit DoubleClickTrap(QObject *parent)
        : QObject(parent)
    {
        QApplication::instance()->installEventFilter(this);
        QTimer::singleShot(QApplication::doubleClickInterval(), this, &QObject::deleteLater);
    }

private:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        return watched->isWidgetType() && event->type() == QEvent::MouseButtonDblClick;
    }
};

} // namespace

StartPage::StartPage(QMainWindow &window, Workspace &workspace, FileFlows &files,
                     const QList<QAction *> &commands, QList<QMenu *> menusInUse)
    : QWidget(&window)
    , m_window(window)
    , m_menusInUse(std::move(menusInUse))
    , m_recent(new QListWidget)
    , m_gallery(new Gallery)
{
    setObjectName("startPage");
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    hide();

    auto *close = new QPushButton(iconOf(Icon::Close), tr("Go to the editor (Esc)"));
    close->setFlat(true);
    auto *top = new QHBoxLayout;
    top->addWidget(createHeading(tr("Examples"), 1.2), 1);
    top->addWidget(close);
    auto *examples = new QVBoxLayout;
    examples->setSpacing(6);
    examples->addLayout(top);
    examples->addWidget(m_gallery);

    auto *columns = new QHBoxLayout(this);
    columns->setContentsMargins(24, 18, 24, 18);
    columns->setSpacing(24);
    columns->addLayout(createSideColumn(commands));
    columns->addLayout(examples, 1);

    connect(close, &QPushButton::clicked, this, &StartPage::leave);
    connect(m_gallery, &Gallery::chosen, this,
            [&files](const Example &example) { files.openExample(example); });
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(m_recent, signal, this, [this, &files](const QModelIndex &index) {
            if (isVisible())
                files.open(index.data(Qt::UserRole).toString());
        });
    }
    connect(&workspace, &Workspace::documentsChanged, this, &StartPage::leave);
    workspace.follow(this, [this](const Document &document) {
        connect(&document, &Document::designChanged, this, &StartPage::leave);
    });
    window.installEventFilter(this);
}

void StartPage::open()
{
    if (!isHidden())
        return;
    finishTyping();
    listRecentFiles();
    // The covered widgets are disabled, so that they do not take keys.
    for (QWidget *part : m_window.findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (part != this && part != m_window.menuBar()
            && (!part->isWindow() || qobject_cast<QDockWidget *>(part))) {
            part->setEnabled(false);
            m_covered.append(part);
        }
    }
    for (QAction *menu : m_window.menuBar()->actions())
        menu->setVisible(m_menusInUse.contains(menu->menu()));
    show();
    cover();
    m_gallery->setFocus();
}

bool StartPage::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (!isHidden() && (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest))
        cover();
    return false;
}

void StartPage::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel))
        leave();
    else
        QWidget::keyPressEvent(event);
}

QVBoxLayout *StartPage::createSideColumn(const QList<QAction *> &commands)
{
    const int width = 19 * fontMetrics().height();
    auto *logo = new QLabel;
    logo->setPixmap(QApplication::windowIcon().pixmap(44));
    auto *title = new QHBoxLayout;
    title->setSpacing(12);
    title->addWidget(logo);
    title->addWidget(createHeading(QApplication::applicationDisplayName(), 2.4), 1);

    auto *line =
        new QLabel(Tr::tr("A level editor and simulation studio for sand, liquids and fire."));
    line->setWordWrap(true);
    line->setFixedWidth(width);
    line->setForegroundRole(QPalette::PlaceholderText);

    m_recent->setObjectName("recentList");
    m_recent->setAccessibleName(tr("Recent files"));
    m_recent->setFixedWidth(width);
    m_recent->setFrameShape(QFrame::NoFrame);
    m_recent->setSpacing(3);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    showWhileEmpty(*m_recent, tr("The scenes that you save or open will be listed here."));

    auto *column = new QVBoxLayout;
    column->setSpacing(6);
    column->addLayout(title);
    column->addWidget(line);
    column->addSpacing(6);
    for (QAction *command : commands)
        column->addWidget(createButton(*command));
    column->addSpacing(12);
    column->addWidget(createHeading(tr("Recent files"), 1.2));
    column->addWidget(m_recent, 1);
    return column;
}

void StartPage::listRecentFiles()
{
    m_recent->clear();
    for (const QString &path : settings::recentFiles()) {
        const QFileInfo file(path);
        auto *item = new QListWidgetItem(file.fileName() + " — " + file.dir().dirName(), m_recent);
        item->setData(Qt::UserRole, path);
        item->setToolTip(
            Qt::convertFromPlainText(QDir::toNativeSeparators(path), Qt::WhiteSpaceNormal));
    }
}

void StartPage::cover()
{
    setGeometry(m_window.rect().adjusted(0, m_window.menuBar()->height(), 0, 0));
    raise();
}

void StartPage::leave()
{
    if (isHidden())
        return;
    for (const QPointer<QWidget> &part : std::exchange(m_covered, {})) {
        if (part)
            part->setEnabled(true);
    }
    for (QAction *menu : m_window.menuBar()->actions())
        menu->setVisible(true);
    m_window.centralWidget()->setFocus();
    hide();
    new DoubleClickTrap(this);
}

} // namespace silt
