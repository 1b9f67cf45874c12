#include "editor/shell/projects/project_panel.h"

#include "editor/study/verdict_looks.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/delete_key.h"
#include "editor/widgets/empty_note.h"

#include <QDockWidget>
#include <QListWidget>
#include <QMenu>
#include <QScrollBar>
#include <QTextDocument>
#include <QToolBar>

namespace silt {
namespace {

QIcon pictureOf(const LevelSurvey::Finding &finding, double scale)
{
    constexpr int markSide = 18;
    const QRect frame({}, LevelSurvey::thumbnailBounds);
    QPixmap picture(frame.size() * scale);
    picture.setDevicePixelRatio(scale);
    picture.fill(QColor(18, 20, 28));
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QRect place({}, finding.thumbnail.size().scaled(frame.size(), Qt::KeepAspectRatio));
    place.moveCenter(frame.center());
    painter.drawImage(place, finding.thumbnail);
    if (finding.outcome) {
        const QRect mark(frame.width() - markSide - 2, frame.height() - markSide - 2, markSide,
                         markSide);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::black);
        painter.drawEllipse(mark);
        iconOf(*finding.outcome).paint(&painter, mark);
    }
    painter.end();
    // A selected row would otherwise tint its picture.
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

ProjectPanel::ProjectPanel(ProjectFlows &flows, QMenu &menu)
    : m_flows(flows)
    , m_survey(new LevelSurvey(this))
    , m_list(new QListWidget)
{
    m_list->setObjectName("levelList");
    m_list->setAccessibleName(tr("Levels"));
    m_list->setIconSize(LevelSurvey::thumbnailBounds);
    m_list->setUniformItemSizes(true);
    m_list->setSpacing(1);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    showWhileEmpty(*m_list,
                   tr("A project is the levels of one game, which share their materials and "
                      "stamps. Start one in the Project menu, and add scenes to it."));
    auto *bar = new QToolBar;
    bar->setIconSize({16, 16});
    addCommands(menu, *bar);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(m_list);

    connect(&flows, &ProjectFlows::changed, this, &ProjectPanel::refresh);
    connect(m_survey, &LevelSurvey::found, this, &ProjectPanel::showLevel);
    connect(m_list, &QListWidget::activated, this,
            [this](const QModelIndex &index) { m_flows.openLevel(index.row()); });
    connect(m_list, &QListWidget::currentRowChanged, this, &ProjectPanel::enableCommands);
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex &, int from, int, const QModelIndex &, int before) {
                // The list must not be filled again in the middle of its drop.
                QTimer::singleShot(0, this, [=, this] {
                    m_flows.move(from, before > from ? before - 1 : before);
                });
            });
    refresh();
}

void ProjectPanel::addCommands(QMenu &menu, QToolBar &bar)
{
    const auto add = [&](const ActionSpec &spec, const std::function<bool()> &isPossible,
                         const std::function<void()> &trigger) {
        QAction *action = createAction(this, spec, trigger);
        m_conditions.emplace_back(action, [=, this] { return m_flows.project() && isPossible(); });
        menu.addAction(action);
        if (spec.icon)
            bar.addAction(action);
        return action;
    };
    const auto always = [] { return true; };
    const auto row = [this] { return m_list->currentRow(); };
    menu.addAction(
        createAction(this, {"project.new", tr("&New Project…")}, [this] { m_flows.create(); }));
    add({"project.settings", tr("&Settings…")}, always, [this] { m_flows.editSettings(); });
    menu.addSeparator();
    add({"project.newLevel", tr("Ne&w Level…"), Icon::New}, always,
        [this] { m_flows.createLevel(); });
    add(
        {"project.addScene", tr("&Add This Scene"), Icon::Add},
        [this] { return m_flows.frontLevel() < 0; }, [this] { m_flows.addFrontScene(); });
    add({"project.addFiles", tr("Add &Levels…"), Icon::Open}, always,
        [this] { m_flows.addFromFiles(); });
    QAction *remove = add(
        {"project.remove", tr("&Remove from the Project"), Icon::Remove, {}, tr("Its files stay.")},
        [=] { return row() >= 0; }, [=, this] { m_flows.remove(row()); });
    triggerOnDeleteKey(*m_list, *remove);
    add(
        {"project.earlier", tr("Move Level &Up"), Icon::Up}, [=] { return row() > 0; },
        [=, this] { m_flows.move(row(), row() - 1); });
    add(
        {"project.later", tr("Move Level &Down"), Icon::Down},
        [=, this] { return row() >= 0 && row() + 1 < m_list->count(); },
        [=, this] { m_flows.move(row(), row() + 1); });
    add(
        {"project.undo", tr("Undo the Project's Last &Change"), Icon::Undo},
        [this] { return m_flows.canUndo(); }, [this] { m_flows.undo(); });
    menu.addSeparator();
    add({"project.export", tr("&Export All"), Icon::Export}, always,
        [this] { m_flows.exportAll(failures()); });
}

void ProjectPanel::refresh()
{
    const Project project = m_flows.project().value_or(Project());
    const QString chosen =
        m_list->currentItem() ? m_list->currentItem()->data(Qt::UserRole).toString() : QString();
    const int scroll = m_list->verticalScrollBar()->value();
    m_survey->survey(project);
    m_list->clear();
    const qsizetype front = m_flows.frontLevel();
    for (const QString &level : project.levels) {
        auto *item = new QListWidgetItem(m_list);
        item->setData(Qt::UserRole, level);
        QFont font = item->font();
        font.setBold(m_list->count() - 1 == front);
        item->setFont(font);
        showLevel(level);
    }
    m_list->verticalScrollBar()->setValue(scroll);
    const QString level = project.levels.value(front);
    const bool isNewInFront = std::exchange(m_front, level) != level && front >= 0;
    const qsizetype row = project.levels.indexOf(chosen);
    m_list->setCurrentRow(static_cast<int>(isNewInFront || row < 0 ? front : row));
    if (isNewInFront)
        m_list->scrollToItem(m_list->currentItem());
    enableCommands();
}

QStringList ProjectPanel::failures() const
{
    QStringList sentences;
    for (const QString &level : m_flows.project()->levels) {
        if (const LevelSurvey::Finding finding = m_survey->findingOf(level);
            finding.outcome == Verdict::Outcome::Failed)
            sentences.append(tr("%1 was exported, but failed its last check. %2")
                                 .arg(nameOfLevel(level), finding.remark));
    }
    return sentences;
}

void ProjectPanel::enableCommands()
{
    for (const auto &[action, isPossible] : m_conditions)
        action->setEnabled(isPossible());
}

void ProjectPanel::showLevel(const QString &level)
{
    QListWidgetItem *item =
        m_list->item(static_cast<int>(m_flows.project()->levels.indexOf(level)));
    if (!item)
        return;
    const LevelSurvey::Finding finding = m_survey->findingOf(level);
    const QString remark = finding.remark.isEmpty() ? tr("Checking…") : finding.remark;
    const QString title = finding.title.isEmpty() ? nameOfLevel(level) : finding.title;
    item->setText(title.simplified() + '\n' + remark.simplified());
    item->setIcon(pictureOf(finding, devicePixelRatioF()));
    item->setToolTip(Qt::convertFromPlainText(QDir::toNativeSeparators(level) + '\n' + remark,
                                              Qt::WhiteSpaceNormal));
}

void addProjectDock(QMainWindow &window, Workspace &workspace, FileFlows &files, QMenu &menu)
{
    auto *flows = new ProjectFlows(window, workspace, files);
    auto *dock = new QDockWidget(ProjectPanel::tr("Project"), &window);
    dock->setObjectName("projectDock");
    dock->setWidget(new ProjectPanel(*flows, menu));
    window.addDockWidget(Qt::LeftDockWidgetArea, dock);
    dock->hide();
    dock->toggleViewAction()->setObjectName("show.projectDock");
    menu.addSeparator();
    menu.addAction(dock->toggleViewAction());
    QObject::connect(flows, &ProjectFlows::wanted, dock, [dock, &window] {
        const bool wasHidden = dock->isHidden();
        dock->show();
        if (wasHidden)
            window.resizeDocks({dock}, {window.height() / 3}, Qt::Vertical);
        dock->raise();
    });
}

} // namespace silt
