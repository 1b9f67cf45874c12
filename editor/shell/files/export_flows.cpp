#include "editor/shell/files/export_flows.h"

#include "editor/shell/files/consent.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/form_dialog.h"
#include "editor/widgets/job.h"
#include "editor/widgets/messages.h"

#include <QDir>

namespace silt {
namespace {

enum class Subject { Design, Run };

/// Returns nothing if the user cancels. Without a run, it returns the design without asking.
std::optional<Subject> askForSubject(QWidget &window, const QString &title,
                                     const Document &document, Tick tick)
{
    Subject subject = Subject::Design;
    if (!document.playback().run())
        return subject;
    FormDialog dialog(&window, title);
    dialog.form().addChoice(
        {"subject", ExportFlows::tr("Export")}, Ref<Subject>([&] { return &subject; }),
        {ExportFlows::tr("The design"), ExportFlows::tr("The run at tick %1").arg(tick)});
    const auto remark = [&] {
        return subject == Subject::Design ? ExportFlows::tr("The scene as it is before it plays.")
                                          : ExportFlows::tr("What the run has made of the scene.");
    };
    return dialog.ask(remark) ? std::optional(subject) : std::nullopt;
}

} // namespace

ExportFlows::ExportFlows(QWidget &window, Workspace &workspace)
    : m_window(window)
    , m_workspace(workspace)
{
}

void ExportFlows::exportWith(const Exporter &exporter)
{
    Document &document = m_workspace.document();
    const InputScope scope(&document.file().inputs());
    // The world is taken before the dialogs, as a run goes on behind them.
    const SnapshotPointer shown = document.world();
    const QString format = plainTextOf(exporter.text);
    const std::optional<Subject> subject =
        exporter.isOfDesign
            ? Subject::Design
            : askForSubject(m_window, tr("Export %1").arg(format), document, shown->tick());
    const bool isDesign = subject == Subject::Design;
    const auto world = [&] { return isDesign ? document.design().compose() : shown; };
    if (!subject || (exporter.prepare && !exporter.prepare(&m_window, world)))
        return;
    const QString title = isDesign ? tr("Export the Design: %1").arg(format)
                                   : tr("Export Tick %1: %2").arg(shown->tick()).arg(format);
    QString &lastPath = m_lastPaths[{document.serial(), document.file().path(), exporter.id}];
    // A tick gets a name of its own, as the design's file may be the level that a game reads.
    const QString ending =
        isDesign ? exporter.ending : '-' + QString::number(shown->tick()) + exporter.ending;
    const std::optional<QString> path =
        lastPath.isEmpty() || !isDesign
            ? askToSave(&m_window, title, exporter.filter, suggestedName(document, ending))
            : askToSave(&m_window, title, exporter.filter, lastPath, Suggestion::OwnFile);
    Warnings warnings;
    const auto work = [&, design = document.design()](const Progress &progress) {
        warnings = exporter.write(*(isDesign ? design.compose() : shown), *path, progress);
    };
    if (!path
        || !runJob(&m_window, {tr("Exporting…"), tr("The scene could not be exported.")}, work))
        return;
    if (isDesign)
        lastPath = *path;
    const QString place = QDir::toNativeSeparators(*path);
    Q_EMIT document.announced(isDesign
                                  ? tr("Exported the design to %1").arg(place)
                                  : tr("Exported tick %1 to %2").arg(shown->tick()).arg(place));
    if (exporter.optionsToRepeat)
        m_lastExports[document.serial()] = FileLink::to(*path, exporter.optionsToRepeat());
    showWarnings(&m_window, warnings);
}

void ExportFlows::repeatAtEachSave()
{
    Document &document = m_workspace.document();
    const auto last = m_lastExports.find(document.serial());
    if (last == m_lastExports.end()) {
        Q_EMIT document.announced(tr("Export a 2D scene once first."));
        return;
    }
    Draft draft = document.draft();
    std::vector<FileLink> &exports = draft.design.exports = repeatedExportsOf(document);
    std::erase_if(exports, [&](const FileLink &other) { return other.path == last->second.path; });
    if (exports.size() == Design::maxExports) {
        Q_EMIT document.announced(
            tr("A scene repeats at most %1 exports.").arg(Design::maxExports));
        return;
    }
    exports.push_back(last->second);
    document.file().setTrust(DocumentFile::Use::Export, last->second, DocumentFile::Trust::Given);
    document.change(tr("Export at Each Save"), std::move(draft));
    Q_EMIT document.announced(tr("Each save now exports the design to %1")
                                  .arg(QDir::toNativeSeparators(last->second.path)));
}

void ExportFlows::stopRepeating()
{
    Document &document = m_workspace.document();
    Draft draft = document.draft();
    draft.design.exports.clear();
    if (repeatedExportsOf(document).empty())
        Q_EMIT document.announced(tr("This scene repeats no export."));
    else
        document.change(tr("Stop Exporting at Each Save"), std::move(draft));
}

void ExportFlows::exportAgain()
{
    Document &document = m_workspace.document();
    const Design design = document.design();
    const InputScope scope(&document.file().inputs());
    for (const FileLink &target : repeatedExportsOf(document)) {
        Warnings warnings;
        const auto work = [&](const Progress &) {
            warnings = design.kind->exporter.exportAgain(design, target);
        };
        if (consent::mayExport(&m_window, document, target)
            && runJob(&m_window,
                      {tr("Exporting…"), tr("The scene was saved, but could not be exported.")},
                      work))
            Q_EMIT document.announced(
                (QStringList{
                     tr("Exported the design to %1.").arg(QDir::toNativeSeparators(target.path))}
                 + warnings)
                    .join(' '));
    }
}

void ExportFlows::leaveExportsBehind()
{
    Document &document = m_workspace.document();
    const std::vector<FileLink> targets = repeatedExportsOf(document);
    for (const FileLink &target : targets)
        document.file().setTrust(DocumentFile::Use::Export, target,
                                 DocumentFile::Trust::LeftBehind);
    m_lastExports.erase(document.serial());
    if (!targets.empty())
        Q_EMIT document.announced(tr("This copy does not repeat the exports of the original."));
}

std::vector<FileLink> repeatedExportsOf(const Document &document)
{
    std::vector<FileLink> targets = document.design().exports;
    std::erase_if(targets, [&](const FileLink &target) {
        return document.file().trustIn(DocumentFile::Use::Export, target)
               == DocumentFile::Trust::LeftBehind;
    });
    return targets;
}

QString suggestedName(const Document &document, const QString &ending)
{
    const QString name = QFileInfo(document.file().title()).completeBaseName() + ending;
    return document.file().path().isEmpty()
               ? name
               : QFileInfo(document.file().path()).dir().filePath(name);
}

} // namespace silt
