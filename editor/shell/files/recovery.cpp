#include "editor/shell/files/recovery.h"

#include "core/io/file_writer.h"
#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "editor/widgets/job.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QUuid>
#include <QtConcurrentRun>

namespace silt {
namespace {

using namespace std::chrono_literals;

constexpr auto shortestPause = 2000ms;
constexpr auto lockName = "lock";

/// Saving should take little of the machine's time, but at most 30 seconds of work may be lost. An
/// edit that just misses a save has to wait for that save, the pause and the next save.
std::chrono::milliseconds pauseAfter(std::chrono::milliseconds saveTime)
{
    return std::max(std::min(20 * saveTime, 25000ms - 2 * saveTime), shortestPause);
}

/// Each copy has a note beside it that says which scene it came from.
QString notePathOf(const QString &copy)
{
    return copy + ".json";
}

struct Origin
{
    QString title;
    QString path;
    QString fileStamp;
};

Origin originOf(const QFileInfo &copy)
{
    try {
        const JsonNode note = JsonNode::parse(readFile(notePathOf(copy.filePath())));
        return {note["title"].toString(), note["path"].toString(), note["stamp"].toString()};
    } catch (const Error &) {
        return {.title = Tr::tr("Untitled")};
    }
}

struct Copy
{
    QString path;
    PendingScene scene;
    Json note;
};

Recovery::Outcome writeCopies(const std::vector<Copy> &copies)
{
    Recovery::Outcome outcome;
    for (const auto &[path, scene, note] : copies) {
        try {
            FileWriter writer;
            writer.add(notePathOf(path), note.toText());
            addScene(writer, scene.wait({}), path);
            writer.commit();
        } catch (const Error &error) {
            outcome = {false, error.message()};
        } catch (const std::future_error &) {
            // The run ended before it could hand over its state. The next round has the new one.
            outcome.isComplete = false;
        } catch (const std::bad_alloc &) {
            outcome = {false, Tr::tr("There is not enough memory.")};
        } catch (const std::exception &error) {
            outcome = {false, error.what()};
        }
    }
    return outcome;
}

} // namespace

struct Recovery::Orphan
{
    QDir folder;
    std::unique_ptr<QLockFile> lock; ///< so that no other process offers it too
    QFileInfoList copies;
};

Recovery::Recovery(Workspace &workspace, QWidget &window)
    : QObject(&window)
    , m_workspace(workspace)
    , m_window(window)
    , m_folder(root().filePath(QUuid::createUuid().toString(QUuid::Id128)))
    , m_lock(m_folder.filePath(lockName))
{
    m_folder.mkpath(".");
    m_lock.tryLock();
    m_timer.callOnTimeout(this, &Recovery::save);
    m_timer.setSingleShot(true);
    m_timer.start(shortestPause);
    connect(&m_saving, &QFutureWatcherBase::finished, this, &Recovery::noteSaved);
}

Recovery::~Recovery()
{
    m_saving.waitForFinished();
    m_lock.unlock();
    m_folder.removeRecursively();
}

void Recovery::offer()
{
    std::vector<Orphan> orphans = findOrphans();
    QStringList titles;
    for (const Orphan &orphan : orphans) {
        for (const QFileInfo &copy : orphan.copies)
            titles.append(originOf(copy).title);
    }
    QMessageBox box(QMessageBox::Question, QApplication::applicationDisplayName(), {},
                    QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Silt did not end normally. Recover the unsaved work on these scenes?") + "\n\n"
                + titles.join('\n'));
    box.button(QMessageBox::Open)->setText(tr("&Recover"));
    box.button(QMessageBox::Discard)->setText(tr("&Discard"));
    box.button(QMessageBox::Cancel)->setText(tr("Ask &Next Time"));
    const int answer = titles.isEmpty() ? QMessageBox::Discard : box.exec();
    for (Orphan &orphan : orphans) {
        bool isSpare = answer == QMessageBox::Discard;
        if (answer == QMessageBox::Open) {
            const auto reopened = std::ranges::count_if(
                orphan.copies, [this](const QFileInfo &copy) { return reopen(copy); });
            // The old copies are removed only once new ones have been saved.
            m_saving.waitForFinished();
            save();
            isSpare = m_saving.result().isComplete && reopened == orphan.copies.size();
        }
        orphan.lock.reset();
        if (isSpare)
            orphan.folder.removeRecursively();
    }
}

void Recovery::save()
{
    if (!m_saving.future().isFinished())
        return;
    const auto pathOf = [this](int serial) {
        return m_folder.filePath(QString("%1.silt").arg(serial));
    };
    std::map<int, std::int64_t> revisions;
    std::vector<Copy> copies;
    for (const std::unique_ptr<Document> &document : m_workspace.documents()) {
        if (!document->isModified())
            continue;
        revisions[document->serial()] = document->revision();
        const auto saved = m_savedRevisions.extract(document->serial());
        if (!saved || saved.mapped() != document->revision())
            copies.push_back({pathOf(document->serial()), document->capture(),
                              Json::object({{"title", document->file().title()},
                                            {"path", document->file().path()},
                                            {"stamp", document->file().stamp()}})});
    }
    for (const auto &[serial, revision] : std::exchange(m_savedRevisions, revisions))
        QFile::remove(pathOf(serial));
    m_sinceSaveBegan.start();
    m_saving.setFuture(QtConcurrent::run(jobPool(), writeCopies, std::move(copies)));
}

void Recovery::noteSaved()
{
    const auto [isComplete, failure] = m_saving.result();
    if (!isComplete) {
        for (auto &[serial, revision] : m_savedRevisions)
            revision = -1;
    }
    if (!failure.isEmpty())
        Q_EMIT m_workspace.document().announced(tr("Autosave failed: %1").arg(failure));
    m_timer.start(failure.isEmpty()
                      ? pauseAfter(std::chrono::milliseconds(m_sinceSaveBegan.elapsed()))
                      : 20s);
}

QDir Recovery::root()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

std::vector<Recovery::Orphan> Recovery::findOrphans() const
{
    std::vector<Orphan> orphans;
    for (const QFileInfo &entry : root().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QDir folder(entry.filePath());
        auto lock = std::make_unique<QLockFile>(folder.filePath(lockName));
        // Only the death of its process makes a lock stale, and not its age.
        lock->setStaleLockTime(0);
        if (folder != m_folder && lock->tryLock())
            orphans.push_back(
                {folder, std::move(lock), folder.entryInfoList({"*.silt"}, QDir::Files)});
    }
    return orphans;
}

bool Recovery::reopen(const QFileInfo &copy)
{
    Scene scene;
    InputFiles inputs;
    const InputScope scope(&inputs);
    if (!runJob(&m_window, {tr("Recovering…"), tr("The scene could not be recovered.")},
                [&](const Progress &progress) {
                    scene = loadScene(copy.filePath(), allKinds(), progress);
                }))
        return false;
    auto [title, path, fileStamp] = originOf(copy);
    // A file that was saved again since the crash holds work that this copy lacks.
    if (const QString now = stampOf(mainFileOf(path)); !now.isEmpty() && now != fileStamp) {
        title = tr("%1 (recovered)").arg(QFileInfo(title).completeBaseName());
        path.clear();
    }
    auto document = std::make_unique<Document>(scene, title);
    document->file().inputs().add(inputs);
    if (!path.isEmpty())
        document->markSavedAs(path);
    document->markUnsaved();
    if (Document *stale = m_workspace.documentOf(path); stale && !stale->isModified()) {
        m_workspace.bringToFront(*stale);
        document->setViewpoint(stale->viewpoint());
        m_workspace.replaceFront(std::move(document));
    } else {
        m_workspace.open(std::move(document));
    }
    return true;
}

} // namespace silt
