#include "editor/study/study_list.h"

#include "core/goals/probe_reader.h"
#include "core/run/study_text.h"
#include "editor/study/verdict_looks.h"
#include "editor/widgets/swatch.h"

#include <QHeaderView>

namespace silt {
namespace {

enum Column { NameColumn, ResultColumn };

/// Returns no readings while they are still being worked out.
std::vector<double> readingsOf(Document &document)
{
    const Design &design = document.design();
    if (!document.playback().run()) {
        const ProbeReader reader(*design.study, design.setup->substanceIds());
        return valuesOf(reader.read(*document.world(), FlowTotals(reader.flowCounters().size())));
    }
    const std::optional<Frame> &frame = document.playback().frame();
    return frame && frame->summary->study == design.study ? frame->summary->readings
                                                          : std::vector<double>();
}

} // namespace

StudyList::StudyList(QWidget *parent)
    : QTreeWidget(parent)
{
    setObjectName("studyList");
    setAccessibleName(tr("Probes and goals"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setFrameShape(NoFrame);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header()->setSectionResizeMode(ResultColumn, QHeaderView::ResizeToContents);
}

void StudyList::showStudy(const Document &document)
{
    const Study &study = *document.design().study;
    const QSignalBlocker quiet(this);
    m_probeCount = study.probes.size();
    const auto count = static_cast<int>(m_probeCount + study.goals.size());
    while (topLevelItemCount() > count)
        delete topLevelItem(topLevelItemCount() - 1);
    while (topLevelItemCount() < count)
        (new QTreeWidgetItem(this))
            ->setTextAlignment(ResultColumn, Qt::AlignRight | Qt::AlignVCenter);

    int row = 0;
    for (const Probe &probe : study.probes) {
        QTreeWidgetItem &item = *topLevelItem(row);
        item.setText(NameColumn, QString::fromStdString(probe.name).simplified());
        item.setIcon(NameColumn, iconOf(probe.isLine() ? Icon::Line : Icon::Rectangle,
                                        probeColourOf(row++).darker(125)));
        item.setToolTip(NameColumn, nameOf(probe.quantity));
    }
    for (const Goal &goal : study.goals)
        topLevelItem(row++)->setText(NameColumn, titleOf(goal, study).simplified());
}

void StudyList::showResults(Document &document)
{
    const Study &study = *document.design().study;
    const Space space = document.design().setup->space();
    const std::vector<double> readings = readingsOf(document);
    int row = 0;
    for (std::size_t index = 0; const Probe &probe : study.probes) {
        topLevelItem(row++)->setText(ResultColumn, index < readings.size()
                                                       ? toText(readings[index]) + ' '
                                                             + unitOf(probe.quantity, space)
                                                       : "…");
        ++index;
    }
    for (std::size_t index = 0; const Verdict &verdict : document.run().verdicts()) {
        const Goal &goal = study.goals[index++];
        QTreeWidgetItem &item = *topLevelItem(row++);
        item.setIcon(NameColumn, iconOf(verdict.outcome));
        const QString result =
            verdict.outcome == Verdict::Outcome::Met ? tr("met at %1") : tr("failed at %1");
        item.setText(ResultColumn, verdict.outcome == Verdict::Outcome::Open
                                       ? QString()
                                       : result.arg(verdict.tick));
        item.setToolTip(NameColumn, "<p>" + titleOf(goal, study).toHtmlEscaped());
    }
}

std::optional<std::size_t> StudyList::chosenProbe() const
{
    const int row = indexOfTopLevelItem(currentItem());
    return row >= 0 && std::cmp_less(row, m_probeCount) ? std::optional<std::size_t>(row)
                                                        : std::nullopt;
}

std::optional<std::size_t> StudyList::chosenGoal() const
{
    const int row = indexOfTopLevelItem(currentItem());
    return std::cmp_greater_equal(row, m_probeCount) ? std::optional(row - m_probeCount)
                                                     : std::nullopt;
}

void StudyList::chooseProbe(std::size_t probe)
{
    setCurrentItem(topLevelItem(static_cast<int>(probe)));
}

} // namespace silt
