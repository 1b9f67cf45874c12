#include "editor/cells/stamp_panel.h"

#include "core/cells/formats/cell_kind.h"
#include "core/cells/formats/clip_formats.h"
#include "core/io/error.h"
#include "core/project/project.h"
#include "core/project/project_file.h"
#include "editor/cells/tools/floating.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/delete_key.h"
#include "editor/widgets/empty_note.h"
#include "editor/widgets/job.h"

#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QStandardPaths>
#include <QToolBar>
#include <QUrl>
#include <QVBoxLayout>

namespace silt::cells {
namespace {

constexpr QSize thumbnailSize(72, 54);

/// The name is percent-encoded, so that any name makes a safe file name.
QString pathIn(const QDir &folder, const QString &name)
{
    return folder.filePath(QUrl::toPercentEncoding(name, " ", ".") + ".silt");
}

bool confirm(QWidget *parent, const QString &question)
{
    QMessageBox box(QMessageBox::Question, {}, question, QMessageBox::Yes | QMessageBox::Cancel,
                    parent);
    box.setTextFormat(Qt::PlainText);
    return box.exec() == QMessageBox::Yes;
}

} // namespace

StampPanel::StampPanel(std::function<CellToolContext()> context, QMenu &menu, QWidget *parent)
    : QWidget(parent)
    , m_context(std::move(context))
    , m_search(new QLineEdit)
    , m_list(new QListWidget)
{
    m_search->setObjectName("stampSearch");
    m_search->setPlaceholderText(tr("Search stamps"));
    m_search->setAccessibleName(tr("Search stamps"));
    m_search->setClearButtonEnabled(true);
    m_list->setObjectName("stampList");
    m_list->setAccessibleName(tr("Stamps"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize(thumbnailSize);
    m_list->setGridSize(thumbnailSize + QSize(16, 26));
    showWhileEmpty(*m_list, tr("A stamp is a part that you can place again in any scene. Select "
                               "some cells, and click + to save them as one."));

    auto *bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->addWidget(m_search);
    bar->addAction(createAction(
        this, {"stamp.save", tr("Save Selection as Stam&p…"), Icon::Add, {Qt::CTRL | Qt::Key_T}},
        [this] { saveSelection(); }));
    bar->addAction(createAction(this, {"stamp.remove", tr("&Delete Stamp…"), Icon::Remove},
                                [this] { removeChosen(); }));
    triggerOnDeleteKey(*m_list, *bar->actions().last());
    menu.addSeparator();
    menu.addActions(bar->actions().mid(1));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(bar);
    layout->addWidget(m_list);
    connect(m_search, &QLineEdit::textChanged, this, &StampPanel::filter);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_list, signal, this,
                [this](const QListWidgetItem *item) { take(item->data(Qt::UserRole).toString()); });
}

QList<QDir> StampPanel::folders() const
{
    const QDir own(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/stamps");
    try {
        const std::optional<Project> project = projectOf(m_context().document.file().path());
        return project ? QList<QDir>{project->stamps, own} : QList{own};
    } catch (const Error &) {
        return {own};
    }
}

void StampPanel::showEvent(QShowEvent * /*event*/)
{
    list();
}

void StampPanel::list()
{
    m_list->clear();
    QFileInfoList files;
    for (const QDir &folder : folders())
        files += folder.entryInfoList({"*.silt"}, QDir::Files, QDir::Name | QDir::IgnoreCase);
    for (const QFileInfo &file : files) {
        const QImage picture = loadThumbnail(file.filePath());
        m_list->addItem(new QListWidgetItem(
            QPixmap::fromImage(
                picture.isNull() ? picture : picture.scaled(thumbnailSize, Qt::KeepAspectRatio)),
            QUrl::fromPercentEncoding(file.completeBaseName().toUtf8())));
        m_list->item(m_list->count() - 1)->setData(Qt::UserRole, file.filePath());
    }
    filter();
}

void StampPanel::filter()
{
    for (int row = 0; row < m_list->count(); ++row)
        m_list->item(row)->setHidden(
            !m_list->item(row)->text().contains(m_search->text().trimmed(), Qt::CaseInsensitive));
}

void StampPanel::take(const QString &path)
{
    Clip clip;
    const auto read = [&](const Progress &progress) {
        clip = clipOf(loadScene(path, std::array{&cellKind()}, progress).design);
    };
    if (runJob(window(), {tr("Opening…"), tr("The stamp could not be opened.")}, read))
        m_context().options.setStamp(std::move(clip));
}

void StampPanel::saveSelection()
{
    constexpr int maxNameLength = 24;
    const CellToolContext context = m_context();
    if (context.document.selection()->isEmpty())
        Q_EMIT context.document.announced(tr("Select something first."));
    const std::optional<Clip> clip = liftSelected(context);
    if (!clip)
        return;
    const QString name =
        QInputDialog::getText(
            window(), tr("New Stamp"),
            tr("Name of the new stamp, in up to %1 characters:").arg(maxNameLength))
            .simplified()
            .left(maxNameLength);
    const QDir folder = folders().first();
    if (name.isEmpty()
        || (QFile::exists(pathIn(folder, name))
            && !confirm(window(), tr("Replace the stamp “%1”?").arg(name))))
        return;
    runJob(window(), {tr("Saving…"), tr("The stamp could not be saved.")},
           [&](const Progress &progress) {
               folder.mkpath(".");
               saveScene({.design = designOf(*clip, name)}, pathIn(folder, name), progress);
           });
    Q_EMIT wanted();
    list();
}

void StampPanel::removeChosen()
{
    const QListWidgetItem *item = m_list->currentItem();
    if (!item)
        Q_EMIT wanted();
    else if (const QString path = item->data(Qt::UserRole).toString();
             confirm(window(), tr("Delete the stamp “%1” for good?").arg(item->text())))
        QFile::remove(path);
    list();
}

} // namespace silt::cells
