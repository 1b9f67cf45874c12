#include "editor/shell/files/file_flows.h"

#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/project/project_file.h"
#include "editor/shell/files/consent.h"
#include "editor/shell/preferences/settings.h"
#include "editor/shell/start/project_copy.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/import_report_dialog.h"
#include "editor/widgets/job.h"
#include "editor/widgets/messages.h"

#include <QApplication>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopedValueRollback>

namespace silt {

FileFlows::FileFlows(QWidget &window, Workspace &workspace)
    : m_window(window)
    , m_workspace(workspace)
    , m_exports(window, workspace)
{
}

bool FileFlows::createScene(const KindEditor &editor)
{
    const std::optional<Design> design = editor.askForDesign(&m_window);
    if (design)
        m_workspace.open(
            std::make_unique<Document>(Scene{.design = *design}, m_workspace.unusedTitle()));
    return design.has_value();
}

void FileFlows::chooseAndOpen()
{
    QString filter = tr("Silt scenes (*.silt *.json)") + ";;" + tr("Silt projects (*.siltproject)")
                     + ";;" + m_workspace.editor().importFilter();
    QStringList patterns;
    for (const QRegularExpressionMatch &match :
         QRegularExpression(R"(\*\.\w+)").globalMatch(filter))
        patterns.append(match.captured());
    patterns.removeDuplicates();
    filter.prepend(tr("Scenes and files to import (%1)").arg(patterns.join(' ')) + ";;");
    openAll(askToOpenSeveral(&m_window, tr("Open"), filter));
}

void FileFlows::chooseAndImport(const KindEditor &editor)
{
    if (const std::optional<QString> path =
            askToOpen(&m_window, tr("Import"), editor.importFilter()))
        import(*path, editor);
}

bool FileFlows::open(const QString &path)
{
    if (isProjectPath(path))
        return m_projects.open(path);
    if (!isScenePath(path) || kindForFile(path, allKinds()))
        return import(path, importerOf(path));
    finishTyping();
    if (Document *known = m_workspace.documentOf(path)) {
        m_workspace.bringToFront(*known);
        return true;
    }
    std::unique_ptr<Document> document = loadDocument(path);
    if (!document)
        return false;
    settings::addRecentFile(document->file().path());
    m_workspace.open(std::move(document));
    return true;
}

void FileFlows::openAll(const QStringList &paths)
{
    for (qsizetype remaining = paths.size(); const QString &path : paths) {
        --remaining;
        if (!open(path) && !mayGoOnOpening(remaining))
            return;
    }
}

/// Without this question, a folder of pictures dropped by mistake would take a Cancel for each.
bool FileFlows::mayGoOnOpening(qsizetype remaining)
{
    constexpr int fewFiles = 2;
    return remaining <= fewFiles
           || QMessageBox::question(&m_window, QApplication::applicationDisplayName(),
                                    tr("Go on with the other %1 files?").arg(remaining))
                  == QMessageBox::Yes;
}

void FileFlows::openExample(const Example &example)
{
    if (example.isProject) {
        openCopyOfProject(example);
    } else if (const std::optional<Scene> scene = load(example.scenePath())) {
        m_workspace.open(std::make_unique<Document>(*scene, example.name));
        if (scene->design.setup->isPlayable())
            Q_EMIT m_workspace.playWanted();
        else
            m_workspace.document().run().play();
        Q_EMIT m_workspace.document().announced(example.suggestion);
    }
}

void FileFlows::openCopyOfProject(const Example &example)
{
    const std::optional<QString> folder =
        askToSave(&m_window, tr("Name a New Folder for Your Copy"), tr("Folders (*)"), example.id);
    QString copy;
    if (folder
        && runJob(
            &m_window, {tr("Saving…"), tr("The project could not be copied.")},
            [&](const Progress &) { copy = copyExampleProject(example.projectPath(), *folder); }))
        open(copy);
}

bool FileFlows::save()
{
    const QScopedValueRollback busy(m_isBusy, true);
    finishTyping();
    if (const std::optional<bool> isSaved = m_projects.savePrefab())
        return *isSaved;
    const QString path = m_workspace.document().file().path();
    return path.isEmpty() ? saveAs() : mayOverwrite() && saveTo(path);
}

bool FileFlows::saveAs()
{
    return saveNear(suggestedName(m_workspace.document(), ".silt"));
}

bool FileFlows::saveNear(const QString &suggestion)
{
    const QScopedValueRollback busy(m_isBusy, true);
    finishTyping();
    const QString filter =
        tr("Silt scenes (*.silt)") + ";;" + tr("JSON with its data beside it (*.json)");
    const std::optional<QString> path =
        askToSave(&m_window, tr("Save As"), filter, suggestion,
                  suggestion == m_workspace.document().file().path() ? Suggestion::OwnFile
                                                                     : Suggestion::NewFile);
    if (!path)
        return false;
    if (const Document *other = m_workspace.documentOf(*path);
        other && other != &m_workspace.document()) {
        showFailure(&m_window, tr("The scene could not be saved."),
                    tr("“%1” is open in another tab. Close that first, or choose another name.")
                        .arg(other->file().title()));
        return false;
    }
    consent::dropRefusedLinks(m_workspace.document());
    return saveTo(*path);
}

bool FileFlows::reload()
{
    std::unique_ptr<Document> document = loadDocument(m_workspace.document().file().path());
    if (!document)
        return false;
    document->setViewpoint(m_workspace.document().viewpoint());
    document->file().inputs().add(m_workspace.document().file().inputs());
    m_workspace.replaceFront(std::move(document));
    return true;
}

void FileFlows::close()
{
    if (mayClose())
        m_workspace.closeFront();
}

bool FileFlows::mayCloseAll()
{
    finishTyping();
    // The latest tab comes first, since saving a prefab changes the scene that it was opened from.
    const auto &documents = m_workspace.documents();
    return std::all_of(documents.rbegin(), documents.rend(), [this](const auto &document) {
        if (!document->isModified())
            return true;
        m_workspace.bringToFront(*document);
        return mayClose();
    });
}

void FileFlows::rememberOpenFiles() const
{
    std::vector<settings::OpenFile> files;
    for (const std::unique_ptr<Document> &document : m_workspace.documents()) {
        if (!document->file().path().isEmpty())
            files.push_back({document->file().path(), document->viewpoint(),
                             document.get() == &m_workspace.document()});
    }
    settings::setOpenFiles(files);
}

void FileFlows::reopenFiles()
{
    Document *front = nullptr;
    for (const auto &[path, viewpoint, isInFront] : settings::openFiles()) {
        if (!QFileInfo::exists(path) || m_workspace.documentOf(path))
            continue;
        if (std::unique_ptr<Document> document = loadDocument(path)) {
            document->setViewpoint(viewpoint);
            if (isInFront)
                front = document.get();
            m_workspace.open(std::move(document));
        }
    }
    if (front)
        m_workspace.bringToFront(*front);
}

std::unique_ptr<Document> FileFlows::loadDocument(const QString &path)
{
    InputFiles inputs;
    const InputScope scope(&inputs);
    const std::optional<Scene> scene = load(path);
    if (!scene)
        return nullptr;
    auto document = std::make_unique<Document>(*scene, QString());
    document->file().inputs().add(inputs);
    document->markSavedAs(QDir::cleanPath(path));
    return document;
}

bool FileFlows::mayClose()
{
    const QScopedValueRollback busy(m_isBusy, true);
    finishTyping();
    const Document &document = m_workspace.document();
    if (!document.isModified())
        return true;
    QMessageBox box(QMessageBox::Warning, QApplication::applicationDisplayName(), {},
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Save the changes to “%1”?").arg(document.file().title()));
    box.button(QMessageBox::Discard)->setText(tr("&Discard"));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

/// Only the scene in front is watched, so a change to another's file may first be noticed here.
bool FileFlows::mayOverwrite()
{
    const Document &document = m_workspace.document();
    if (!document.file().isChangedOnDisk()
        || !QFileInfo::exists(mainFileOf(document.file().path())))
        return true;
    QMessageBox box(QMessageBox::Warning, QApplication::applicationDisplayName(), {},
                    QMessageBox::Save | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setText(
        tr("Another program has changed “%1”. Save over that?").arg(document.file().title()));
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Save;
}

std::optional<Scene> FileFlows::load(const QString &path)
{
    std::optional<Scene> scene;
    runJob(&m_window, {tr("Opening…"), tr("The scene could not be opened.")},
           [&](const Progress &progress) { scene = loadScene(path, allKinds(), progress); });
    if (scene)
        showWarnings(&m_window, scene->damage);
    return scene;
}

/// Returns the editor of the kind that claims the file, or else the editor in front if that takes
/// pictures, or else the first kind's.
const KindEditor &FileFlows::importerOf(const QString &path) const
{
    const Kind *recognisedKind = kindForFile(path, allKinds());
    if (!recognisedKind && m_workspace.editor().takesPictures())
        return m_workspace.editor();
    return m_workspace.editorOf(recognisedKind ? *recognisedKind : *allKinds().front());
}

bool FileFlows::import(const QString &path, const KindEditor &editor)
{
    Document &document = m_workspace.document();
    InputFiles inputs;
    const InputScope scope(&inputs);
    const std::optional<ImportResult> result = editor.askToImport(
        &m_window, path,
        &editor == &m_workspace.editor() ? std::optional(document.draft()) : std::nullopt);
    if (!result)
        return false;
    if (result->target == ImportResult::Target::OpenScene) {
        document.change(tr("Import Layer"), result->draft);
    } else {
        m_workspace.open(std::make_unique<Document>(Scene{.design = result->draft.design},
                                                    QFileInfo(path).completeBaseName()));
        m_workspace.document().markUnsaved();
        m_workspace.document().file().trustAll();
    }
    m_workspace.document().file().inputs().add(inputs);
    showImportReport(&m_window, result->report);
    return true;
}

bool FileFlows::saveTo(const QString &path)
{
    Document &document = m_workspace.document();
    // A brush that went on pouring would change the scene without marking it as modified.
    if (document.playback().run())
        document.playback().runner().hold(nullptr);
    const bool isCopy =
        !document.file().path().isEmpty()
        && realPathOf(mainFileOf(path)) != realPathOf(mainFileOf(document.file().path()));
    PendingScene pending = document.capture();
    pending.design.exports = isCopy ? std::vector<FileLink>() : repeatedExportsOf(document);
    const InputScope scope(&document.file().inputs());
    if (!runJob(
            &m_window, {tr("Saving…"), tr("The scene could not be saved.")},
            [&](const Progress &progress) { saveScene(pending.wait(progress), path, progress); }))
        return false;
    document.markSavedAs(path);
    settings::addRecentFile(document.file().path());
    if (isCopy)
        m_exports.leaveExportsBehind();
    consent::rememberChoices(document);
    m_projects.noteSave();
    m_exports.exportAgain();
    return true;
}

} // namespace silt
