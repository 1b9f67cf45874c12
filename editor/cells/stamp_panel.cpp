#include "editor/cells/stamp_panel.h"

#include "core/cells/formats/cell_kind.h"
#include "core/cells/formats/clip_formats.h"
#include "core/io/error.h"
#include "core/project/project.h"
#include "core/project/project_file.h"
#include "editor/cells/thumbnail_list.h"
#include "editor/cells/tools/floating.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/delete_key.h"
#include "editor/widgets/job.h"
#include "editor/widgets/messages.h"

#include <QInputDialog>
#include <QMenu>
#include <QStandardPaths>
#include <QToolBar>

namespace silt::cells {

StampPanel::StampPanel(std::function<CellToolContext()> context, QMenu &menu, QWidget *parent)
    : QWidget(parent)
    , m_context(std::move(context))
    , m_list(
          new ThumbnailList("stamp",
                            {tr("Stamps"), tr("Search stamps"),
                             tr("A stamp is a part that you can place again in any scene. Select "
                                "some cells, and click + to save them as one.")},
                            *this))
{
    QToolBar *bar = &m_list->bar();
    bar->addAction(createAction(
        this, {"stamp.save", tr("Save Selection as Stam&p…"), Icon::Add, {Qt::CTRL | Qt::Key_T}},
        [this] { saveSelection(); }));
    bar->addAction(createAction(this, {"stamp.remove", tr("&Delete Stamp…"), Icon::Remove},
                                [this] { removeChosen(); }));
    triggerOnDeleteKey(*m_list, *bar->actions().last());
    menu.addSeparator();
    menu.addActions(bar->actions().mid(1));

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
    for (const QFileInfo &file : files)
        m_list->add(nameOfNamedScene(file.filePath()), loadThumbnail(file.filePath()))
            .setData(Qt::UserRole, file.filePath());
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
        || (QFile::exists(pathOfNamedScene(folder.path(), name))
            && !confirm(window(), tr("Replace the stamp “%1”?").arg(name))))
        return;
    runJob(window(), {tr("Saving…"), tr("The stamp could not be saved.")},
           [&](const Progress &progress) {
               folder.mkpath(".");
               saveScene({.design = designOf(*clip, name)}, pathOfNamedScene(folder.path(), name),
                         progress);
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
