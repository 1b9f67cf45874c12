#include "editor/shell/export_flows.h"

#include "editor/shell/consent.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/job.h"
#include "editor/widgets/messages.h"
#include <QDir>

namespace silt {

ExportFlows::ExportFlows(QWidget &window, Workspace &workspace)
    : m_window(window)
    , m_workspace(workspace)
{
}

void ExportFlows::exportWith(const Exporter &exporter)
{
    // Before the dialog: a run goes on behind it.
    const SnapshotPointer world = m_workspace.document().world();
    if (exporter.prepare && !exporter.prepare(&m_window))
        return;
    const QString title = tr("Export %1").arg(plainTextOf(exporter.text));
    const std::optional<QString> path = askToSave(
        &m_window, title, exporter.filter, suggestedName(m_workspace.document(), exporter.ending));
    Warnings warnings;
    if (!path
        || !runJob(
            &m_window, {tr("Exporting…"), tr("The scene could not be exported.")},
            [&](const Progress &progress) { warnings = exporter.write(*world, *path, progress); }))
        return;
    Q_EMIT m_workspace.document().announced(
        tr("Exported to %1").arg(QDir::toNativeSeparators(*path)));
    if (exporter.optionsToRepeat)
        m_lastExports[m_workspace.document().serial()] =
            FileLink::to(*path, exporter.optionsToRepeat());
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
    std::vector<FileLink> &exports = draft.design.exports;
    std::erase_if(exports, [&](const FileLink &other) { return other.path == last->second.path; });
    if (exports.size() == Design::mostExports) {
        Q_EMIT document.announced(
            tr("A scene repeats at most %1 exports.").arg(Design::mostExports));
        return;
    }
    exports.push_back(last->second);
    document.setTrust(Document::FileUse::Export, last->second, Document::Trust::Given);
    document.change(tr("Export at Each Save"), std::move(draft));
    Q_EMIT document.announced(tr("Each save now exports the design to %1")
                                  .arg(QDir::toNativeSeparators(last->second.path)));
}

void ExportFlows::stopRepeating()
{
    Document &document = m_workspace.document();
    Draft draft = document.draft();
    if (std::exchange(draft.design.exports, {}).empty())
        Q_EMIT document.announced(tr("This scene repeats no export."));
    else
        document.change(tr("Stop Exporting at Each Save"), std::move(draft));
}

void ExportFlows::exportAgain()
{
    Document &document = m_workspace.document();
    const Design design = document.design();
    for (const FileLink &target : design.exports) {
        Warnings warnings;
        const auto work = [&](const Progress &) {
            warnings = design.kind->exportFile(design, *design.compose(), target.path,
                                               target.resolvedOptions());
        };
        if (consent::mayExport(&m_window, document, target)
            && runJob(&m_window,
                      {tr("Exporting…"), tr("The scene was saved, but could not be exported.")},
                      work))
            Q_EMIT document.announced(
                (QStringList{tr("Exported to %1.").arg(QDir::toNativeSeparators(target.path))}
                 + warnings)
                    .join(' '));
    }
}

QString suggestedName(const Document &document, const QString &ending)
{
    const QString name = QFileInfo(document.title()).completeBaseName() + ending;
    return document.path().isEmpty() ? name : QFileInfo(document.path()).dir().filePath(name);
}

} // namespace silt
