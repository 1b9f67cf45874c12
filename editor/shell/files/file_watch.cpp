#include "editor/shell/files/file_watch.h"

#include "core/io/files.h"
#include "core/project/project.h"
#include "editor/shell/files/consent.h"
#include "editor/widgets/job.h"
#include "editor/widgets/window_cover.h"

#include <QApplication>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QScopedValueRollback>

namespace silt {

FileWatch::FileWatch(Workspace &workspace, FileFlows &files, QWidget &window)
    : QObject(&window)
    , m_workspace(workspace)
    , m_files(files)
    , m_window(window)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(std::chrono::milliseconds(300));
    m_settling.callOnTimeout(this, &FileWatch::check);
    // A running timer is not restarted, or a busy folder would put the check off for ever.
    const auto soon = [this] {
        if (!m_settling.isActive())
            m_settling.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] { m_settling.start(); });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, soon);
    workspace.follow(this, [this, soon](const Document &document) {
        connect(&document, &Document::statusChanged, this, soon);
        connect(&document, &Document::designChanged, this, soon);
        soon();
    });
}

/// Watches the folders too, because a file that is replaced rather than rewritten drops out of a
/// watch.
void FileWatch::watch()
{
    QStringList files{mainFileOf(m_workspace.document().file().path())};
    for (const Layer &layer : m_workspace.document().design().layers) {
        if (layer.link)
            files += filesOf(*layer.link);
    }
    files.removeDuplicates();
    files.removeAll(QString());
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    for (const QString &file : std::as_const(files)) {
        for (const QString &path : {file, QFileInfo(file).absolutePath()}) {
            if (QFileInfo::exists(path))
                m_watcher.addPath(path);
        }
    }
}

void FileWatch::check()
{
    // The check waits until any stroke, question, job or play is over.
    if (m_isChecking || m_files.isBusy() || QApplication::activeModalWidget() || isJobRunning()
        || WindowCover::isAnyUp() || QApplication::mouseButtons() != Qt::NoButton) {
        m_settling.start();
        return;
    }
    const QScopedValueRollback checking(m_isChecking, true);
    watch();
    checkScene();
    checkLinks();
}

void FileWatch::checkScene()
{
    Document &document = m_workspace.document();
    if (!document.file().noticeChangeOnDisk())
        return;
    if (!QFileInfo::exists(mainFileOf(document.file().path()))) {
        document.markUnsaved();
        Q_EMIT document.announced(tr("The scene's file is gone. Save to put it back."));
        return;
    }
    if (document.isModified()) {
        QMessageBox box(QMessageBox::Question, QApplication::applicationDisplayName(), {},
                        QMessageBox::Discard | QMessageBox::Cancel, &m_window);
        box.setTextFormat(Qt::PlainText);
        box.setText(
            tr("Another program has changed “%1”, and so have you.").arg(document.file().title()));
        box.button(QMessageBox::Discard)->setText(tr("&Reload, and Lose Mine"));
        box.button(QMessageBox::Cancel)->setText(tr("&Keep Mine"));
        box.setDefaultButton(QMessageBox::Cancel);
        if (box.exec() != QMessageBox::Discard) {
            document.markUnsaved();
            return;
        }
    }
    if (m_files.reload())
        Q_EMIT m_workspace.document().announced(
            tr("Reloaded, as another program changed the file."));
    else
        document.markUnsaved();
}

void FileWatch::checkLinks()
{
    Document &document = m_workspace.document();
    const StampsByPath seen = m_seenLinks.take(document.serial());
    const auto isDue = [&](const FileLink &link) {
        if (!consent::mayFollow(&m_window, document, link))
            return false;
        bool hasChanged = false;
        for (const QString &file : filesOf(link)) {
            const QString &stamp = m_seenLinks[document.serial()][file] = stampOf(file);
            hasChanged = hasChanged || stamp != seen.value(file);
        }
        // If undo has brought this link back, a reload would discard the steps that can be redone.
        const bool isRevisited = !seen.contains(link.path) && document.history().canRedo();
        return hasChanged && QFileInfo::exists(link.path) && !isRevisited;
    };
    std::vector<FileLink> wholeFiles;
    for (std::size_t index = 0; index < document.design().layers.size(); ++index) {
        const std::optional<FileLink> link = document.design().layers[index].link;
        if (!link || std::ranges::any_of(wholeFiles, std::bind_front(&FileLink::isSiblingOf, *link))
            || !isDue(*link))
            continue;
        if (link->part.isEmpty())
            reloadLayer(index);
        else
            wholeFiles.push_back(*link);
    }
    // These come last, as they may add layers and remove them.
    for (const FileLink &link : wholeFiles)
        reloadParts(link);
}

QStringList FileWatch::filesOf(const FileLink &link) const
{
    return QStringList(link.path) + m_namedFiles.value(link.path);
}

void FileWatch::reloadLayer(std::size_t index)
{
    Document &document = m_workspace.document();
    const InputScope scope(&document.file().inputs());
    Draft draft = document.draft();
    Layer &layer = draft.design.layers[index];
    FileLink now = layer.link.value_or(FileLink());
    const auto work = [&](const Progress &progress) {
        now.fingerprint =
            fingerprintOf(withErrorContext(now.path, [&] { return readFile(now.path); }));
        if (now == layer.link)
            return;
        const Design imported =
            draft.design.kind->importer.importAgain(now, *draft.design.setup, progress).design;
        draft.design.setup = imported.setup;
        layer.content = imported.layers.front().content;
    };
    if (runJob(&m_window, {tr("Reloading…"), tr("The linked picture could not be reloaded.")}, work)
        && std::exchange(layer.link, now) != now)
        document.change(tr("Reload %1").arg(QFileInfo(now.path).fileName()), std::move(draft));
}

void FileWatch::reloadParts(const FileLink &link)
{
    Document &document = m_workspace.document();
    const InputScope scope(&document.file().inputs());
    const Draft before = document.draft();
    Imported result;
    if (!runJob(&m_window, {tr("Reloading…"), tr("The linked file could not be reloaded.")},
                [&](const Progress &progress) {
                    result =
                        before.design.kind->importer.reloadParts(link, before.design, progress);
                }))
        return;
    m_namedFiles[link.path] = result.namedFiles;
    StampsByPath &seen = m_seenLinks[document.serial()];
    for (const QString &file : std::as_const(result.namedFiles))
        seen.insert(file, seen.value(file, stampOf(file)));
    watch();
    const std::vector<Layer> &layers = result.design.layers;
    if (std::ranges::any_of(layers, [&](const Layer &layer) { return layer.link == link; }))
        return;
    const auto current = std::ranges::find(layers, before.layer().name, &Layer::name);
    const auto index = std::min(current - layers.begin(), std::ssize(layers) - 1);
    document.change(tr("Reload %1").arg(QFileInfo(link.path).fileName()),
                    {result.design, static_cast<int>(index)});
    if (!result.report.warnings.isEmpty())
        Q_EMIT document.announced(result.report.warnings.join(' '));
}

} // namespace silt
