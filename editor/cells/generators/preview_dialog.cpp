#include "editor/cells/generators/preview_dialog.h"

#include "core/cells/design/rules/rule_layers.h"
#include "core/io/tr.h"
#include "editor/widgets/job.h"

#include <QtConcurrentRun>

namespace silt::cells {
namespace {

bool haveSameContents(const Design &one, const Design &other)
{
    return std::ranges::equal(one.layers, other.layers, {}, &Layer::content, &Layer::content);
}

Draft finishedBy(const PreviewDialog::Work &work, const Draft &before, const Progress &progress)
{
    Draft draft = work(before, progress.part(0, 0.5));
    updateRuleLayers(draft.design, before.design, progress.part(0.5, 1));
    return draft;
}

void makePreview(QPromise<std::optional<Draft>> &promise, const PreviewDialog::Work &work,
                 const Draft &draft)
{
    const Progress progress([&](double) {
        if (promise.isCanceled())
            throw Cancelled();
    });
    try {
        promise.addResult(std::optional(finishedBy(work, draft, progress)));
    } catch (const std::exception &) {
        // A failure comes again after OK, and is shown then.
        promise.addResult(std::optional<Draft>());
    }
}

} // namespace

PreviewDialog::PreviewDialog(QWidget *window, Document &document, const QString &title)
    : FormDialog(window, title)
    , m_document(document)
{
    connect(&form(), &Form::edited, this, &PreviewDialog::startPreview);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &PreviewDialog::showPreview);
}

PreviewDialog::~PreviewDialog()
{
    m_watcher.cancel();
}

bool PreviewDialog::run(const std::function<Work()> &workNow, const QString &whyNothing)
{
    m_workNow = workNow;
    form().addReading({"whyNothing"}, [this, whyNothing] {
        return m_changesNothing && !whyNothing.isEmpty() ? std::optional(whyNothing) : std::nullopt;
    });
    // A linked layer may reload meanwhile.
    const auto following =
        connect(&m_document, &Document::designChanged, this, &PreviewDialog::startPreview);
    startPreview();
    const bool isAccepted = ask();
    disconnect(following);
    m_workNow = nullptr;
    m_watcher.cancel();

    std::optional<Draft> draft = std::exchange(m_shown, std::nullopt);
    const auto finish = [&, work = workNow(),
                         before = m_document.draft()](const Progress &progress) {
        draft = finishedBy(work, before, progress);
    };
    const bool isDone =
        isAccepted
        && (draft
            || runJob(parentWidget(),
                      {Tr::tr("Generating…"), Tr::tr("The layer could not be changed.")}, finish));
    m_document.showPreview(std::nullopt);
    if (isDone && draft && !haveSameContents(draft->design, m_document.design()))
        m_document.changeToFinished(windowTitle(), std::move(*draft));
    else if (isDone && !whyNothing.isEmpty())
        Q_EMIT m_document.announced(whyNothing);
    return isDone;
}

/// In the middle of the window, it would cover the preview.
void PreviewDialog::showEvent(QShowEvent *event)
{
    FormDialog::showEvent(event);
    const QRect window = parentWidget()->geometry();
    move(window.right() - width() - 8,
         window.top() + std::clamp(window.height() - height(), 0, 90));
}

void PreviewDialog::startPreview()
{
    m_watcher.cancel();
    m_shown.reset();
    if (m_workNow)
        m_watcher.setFuture(
            QtConcurrent::run(jobPool(), makePreview, m_workNow(), m_document.draft()));
}

void PreviewDialog::showPreview()
{
    if (!m_workNow || m_watcher.isCanceled())
        return;
    m_shown = m_watcher.result();
    const Design &design = m_shown ? m_shown->design : m_document.design();
    m_changesNothing = haveSameContents(design, m_document.design());
    m_document.showPreview(design.layers);
    form().refreshReadings();
}

bool isAtDesign(Document &document)
{
    if (document.playback().run())
        Q_EMIT document.announced(Tr::tr("This works on the design. Stop the run first."));
    return !document.playback().run();
}

} // namespace silt::cells
