#include "editor/shell/projects/project_flows.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/shared_materials.h"
#include "core/io/error.h"
#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/project/prefab_file.h"
#include "core/project/project.h"
#include "core/publish/project_export.h"
#include "editor/shell/preferences/settings.h"
#include "editor/shell/projects/prefab_tabs.h"
#include "editor/shell/projects/project_settings.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/job.h"
#include "editor/widgets/messages.h"

#include <QMessageBox>

namespace silt {
namespace {

/// Returns the names of a level's own definitions that the project has differently.
QStringList namesReplacedBy(const Project &project, const Design &design)
{
    const auto *own = dynamic_cast<const cells::CellSetup *>(design.setup.get());
    if (!own)
        return {};
    QStringList names = cells::ownMaterialsReplacedBy(project.readShared(Shared::Materials),
                                                      own->world().materials);
    Design shared = design;
    shared.setup = design.kind->format.withShared(design.setup, Shared::ObjectTypes,
                                                  project.readShared(Shared::ObjectTypes));
    const std::vector<cells::UserType> &types =
        cells::CellSetup::of(*shared.setup).world().settings.objects.types;
    for (const cells::UserType &type : own->world().settings.objects.types) {
        if (std::ranges::count(types, type) == 0)
            names.append(QString::fromStdString(type.name));
    }
    takeSharedPrefabs(shared, project);
    for (const PrefabPointer &prefab : design.prefabs) {
        if (prefabCalled(shared.prefabs, prefab->name) != prefab)
            names.append(prefab->name);
    }
    return names;
}

/// Returns the folder in which a level lies, be that a file or a folder of its own.
QDir folderAround(const QString &level)
{
    const QFileInfo file(mainFileOf(level));
    return QFileInfo(file.fileName() == "scene.json" ? file.absolutePath() : level).absoluteDir();
}

/// Returns the folder for a new level, which is that of the last one.
QDir folderForLevelOf(const Project &project)
{
    const QDir last = folderAround(project.levels.value(project.levels.size() - 1, project.path));
    return liesWithin(realPathOf(project.folder()), last.filePath("level")) ? last
                                                                            : project.folder();
}

} // namespace

ProjectFlows::ProjectFlows(QWidget &window, Workspace &workspace, FileFlows &files)
    : QObject(&window)
    , m_window(window)
    , m_workspace(workspace)
    , m_files(files)
    , m_sharing(new Sharing(window, workspace))
{
    files.setProjectHooks(
        {[this](const QString &path) { return open(path); },
         [this] {
             m_sharing->share(m_workspace.document());
             follow();
         },
         [tabs = new PrefabTabs(window, workspace, files)] { return tabs->saveFront(); }});
    // This is queued, since it may edit the document, whose other followers have to have it by
    // then.
    connect(&workspace, &Workspace::frontChanged, this, &ProjectFlows::follow,
            Qt::QueuedConnection);
    connect(qApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) {
                if (state == Qt::ApplicationActive && !isJobRunning() && !m_files.isBusy()
                    && !QApplication::activeModalWidget())
                    follow();
            });
}

qsizetype ProjectFlows::frontLevel() const
{
    const QString &path = m_workspace.document().file().path();
    return m_project && !path.isEmpty() ? m_project->indexOf(path) : -1;
}

void ProjectFlows::create()
{
    const Document &document = m_workspace.document();
    const QString level = document.file().path();
    const QString name = tr("Game") + projectEnding;
    const std::optional<QString> path =
        askToSave(&m_window, tr("New Project"), tr("Silt projects (*.siltproject)"),
                  level.isEmpty() ? name : folderAround(level).filePath(name));
    if (!path)
        return;
    try {
        if (!isProjectPath(*path))
            throw Error(Tr::tr("the name of a project's file ends in %1").arg(projectEnding));
        Project project = Project::at(*path);
        if (!level.isEmpty() && liesWithin(realPathOf(project.folder()), level)
            && !projectOf(level))
            project.add(level);
        saveProject(project);
        if (!project.levels.isEmpty())
            shareWhatIsNew(document.design(), project);
        settings::addRecentFile(project.path);
        show(project);
        Q_EMIT wanted();
    } catch (const Error &error) {
        showFailure(&m_window, tr("The project could not be saved."), error.message());
    }
}

bool ProjectFlows::open(const QString &path)
{
    try {
        show(loadProject(path));
    } catch (const Error &error) {
        showFailure(&m_window,
                    tr("The project could not be opened. Its levels still open by themselves."),
                    error.message());
        return false;
    }
    Q_EMIT wanted();
    if (frontLevel() < 0 && !m_project->levels.isEmpty())
        openLevel(0);
    settings::addRecentFile(Project::at(path).path);
    return true;
}

void ProjectFlows::openLevel(qsizetype index)
{
    m_files.open(QString(m_project->levels[index]));
}

void ProjectFlows::createLevel()
{
    if (m_files.createScene(*m_workspace.editors().front()))
        saveAndAdd(tr("Level %1").arg(m_project->levels.size() + 1));
}

void ProjectFlows::addFrontScene()
{
    const DocumentFile &file = m_workspace.document().file();
    if (!file.path().isEmpty() && liesWithin(realPathOf(m_project->folder()), file.path()))
        add(file.path());
    else
        saveAndAdd(QFileInfo(file.title()).completeBaseName());
}

void ProjectFlows::saveAndAdd(const QString &name)
{
    if (m_files.saveNear(folderForLevelOf(*m_project).filePath(name + ".silt")) && frontLevel() < 0)
        add(m_workspace.document().file().path());
}

void ProjectFlows::addFromFiles()
{
    for (const QString &path :
         askToOpenSeveral(&m_window, tr("Add Levels"), tr("Silt scenes (*.silt *.json)"),
                          folderForLevelOf(*m_project).path())) {
        if (!add(path))
            return;
    }
}

bool ProjectFlows::add(const QString &path)
{
    QStringList replaced;
    Design design;
    const auto compare = [&, project = *m_project](const Progress &progress) {
        design = loadScene(path, allKinds(), progress).design;
        replaced = namesReplacedBy(project, design);
    };
    if (!runJob(&m_window, {tr("Opening…"), tr("The scene could not be opened.")}, compare))
        return false;
    if (!replaced.isEmpty()) {
        QMessageBox box(QMessageBox::Warning, {},
                        tr("The project has other materials, types or prefabs of the same names, "
                           "which will replace these of the level: %1")
                            .arg(replaced.join(", ")),
                        QMessageBox::Ok | QMessageBox::Cancel, &m_window);
        box.setTextFormat(Qt::PlainText);
        if (box.exec() != QMessageBox::Ok)
            return false;
    }
    const bool isAdded = change([&](Project &project) {
        project.add(path);
        shareWhatIsNew(design, project);
    });
    if (isAdded)
        follow();
    return isAdded;
}

void ProjectFlows::remove(qsizetype index)
{
    change(
        [level = m_project->levels[index]](Project &project) { project.levels.removeOne(level); });
}

void ProjectFlows::move(qsizetype from, qsizetype to)
{
    change([level = m_project->levels[from], to](Project &project) {
        if (project.levels.removeOne(level))
            project.levels.insert(std::min(to, project.levels.size()), level);
    });
}

void ProjectFlows::editSettings()
{
    if (const std::optional<Project> edited = askForSettings(&m_window, *m_project))
        change([&](Project &project) {
            project.title = edited->title;
            project.exports = edited->exports;
        });
}

void ProjectFlows::undo()
{
    if (change([earlier = m_earlier.back()](Project &project) { project = earlier; }))
        m_earlier.resize(m_earlier.size() - 2);
    Q_EMIT changed();
}

void ProjectFlows::exportAll(const QStringList &remarks)
{
    if (!saveModifiedLevels())
        return;
    InputFiles inputs;
    const InputScope scope(&inputs);
    const Project project = *m_project;
    Warnings warnings;
    if (!runJob(&m_window, {tr("Exporting…"), tr("The project could not be exported.")},
                [&](const Progress &progress) {
                    warnings = exportProject(project, allKinds(), progress);
                }))
        return;
    Q_EMIT m_workspace.document().announced(
        tr("Exported the project to %1").arg(QDir::toNativeSeparators(project.exports.folder)));
    showWarnings(&m_window, remarks + warnings);
}

void ProjectFlows::follow()
{
    Document &document = m_workspace.document();
    try {
        if (const std::optional<Project> project = projectOf(document.file().path())) {
            const bool isOther = !m_project || m_project->path != project->path;
            m_sharing->take(document);
            show(*project);
            if (isOther)
                Q_EMIT wanted();
            return;
        }
    } catch (const Error &error) {
        Q_EMIT document.announced(error.message());
    }
    Q_EMIT changed();
}

void ProjectFlows::show(const Project &project)
{
    if (!m_project || m_project->path != project.path)
        m_earlier.clear();
    m_project = project;
    Q_EMIT changed();
    Q_EMIT m_workspace.document().projectChanged();
}

bool ProjectFlows::change(const std::function<void(Project &)> &edit)
{
    try {
        const Project before = loadProject(m_project->path);
        Project after = before;
        edit(after);
        saveProject(after);
        m_earlier.push_back(before);
        show(after);
        return true;
    } catch (const Error &error) {
        showFailure(&m_window, tr("The project could not be changed."), error.message());
        Q_EMIT changed();
        return false;
    }
}

bool ProjectFlows::saveModifiedLevels()
{
    const auto isModifiedLevel = [this](const std::unique_ptr<Document> &document) {
        return document->isModified() && !document->file().path().isEmpty()
               && m_project->indexOf(document->file().path()) >= 0;
    };
    if (std::ranges::none_of(m_workspace.documents(), isModifiedLevel))
        return true;
    if (QMessageBox::question(
            &m_window, {},
            tr("An export takes the levels as they are saved. Save the open ones first?"),
            QMessageBox::Save | QMessageBox::Cancel)
        != QMessageBox::Save)
        return false;
    Document &front = m_workspace.document();
    const bool areSaved = std::ranges::all_of(m_workspace.documents(), [&](const auto &document) {
        if (!isModifiedLevel(document))
            return true;
        m_workspace.bringToFront(*document);
        return m_files.save();
    });
    m_workspace.bringToFront(front);
    return areSaved;
}

} // namespace silt
