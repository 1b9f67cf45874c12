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
            files.append(layer.link->path);
    }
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
    for (std::size_t index = 0; index < document.design().layers.size(); ++index) {
        const std::optional<FileLink> link = document.design().layers[index].link;
        if (!link || !consent::mayFollow(&m_window, document, *link))
            continue;
        const QString stamp = stampOf(link->path);
        m_seenLinks[document.serial()][link->path] = stamp;
        // If undo has brought this link back, a reload would discard the steps that can be redone.
        const bool isRevisited = !seen.contains(link->path) && document.history().canRedo();
        if (!stamp.isEmpty() && stamp != seen.value(link->path) && !isRevisited)
            reloadLayer(index);
    }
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

} // namespace silt
