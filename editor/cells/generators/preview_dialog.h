#pragma once

#include "editor/document/document.h"
#include "editor/widgets/form_dialog.h"

#include <QFutureWatcher>

namespace silt::cells {

/// A form whose result is shown on the canvas while it is filled in.
class PreviewDialog : public FormDialog
{
public:
    /// It runs on another thread, so it has to own a copy of the settings.
    using Work = std::function<Draft(Draft, const Progress &)>;

    PreviewDialog(QWidget *window, Document &document, const QString &title);
    ~PreviewDialog() override;

    /// Asks, and makes one undo step of the work if the user accepts. `workNow()` returns the work
    /// for the present settings. `whyNothing` is shown while that changes no layer.
    bool run(const std::function<Work()> &workNow, const QString &whyNothing = {});

private:
    void showEvent(QShowEvent *event) override;
    void startPreview();
    void showPreview();

    Document &m_document;
    std::function<Work()> m_workNow;
    QFutureWatcher<std::optional<Draft>> m_watcher;
    std::optional<Draft> m_shown; ///< the result for the present settings, once it is there
    bool m_changesNothing = false;
};

/// Generators work on the design. This says so, and returns false, while there is a run.
bool isAtDesign(Document &document);

} // namespace silt::cells
