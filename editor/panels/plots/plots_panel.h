#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QMenu;

namespace silt {

class LivePlot;

/// Plots the amounts, the probes and the gauge over the whole run, and the times of its latest
/// ticks and frames. The plots stay after Stop until the next run. Its actions also go in a menu.
class PlotsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit PlotsPanel(QWidget *parent = nullptr);

    void setDocument(Document &document);
    void noteFrameCost(Milliseconds cost) { m_frameCost = cost; }
    void noteMeshingCost(Milliseconds cost) { m_meshingCost = cost; }

    void refresh();

Q_SIGNALS:
    /// Emitted when an action needs the panel to be visible.
    void wanted();

private:
    void showEvent(QShowEvent *event) override;
    void createActions();
    /// Creates the actions that have no button.
    void createKeyActions();
    void focusNextPlot();
    void fit();
    void addExport(QMenu &menu, const QString &text, LivePlot &plot);
    std::array<LivePlot *, 3> runPlots() const { return {m_amountPlot, m_probePlot, m_gaugePlot}; }
    std::array<LivePlot *, 4> allPlots() const
    {
        return {m_amountPlot, m_probePlot, m_gaugePlot, m_timePlot};
    }
    void restart();
    void record();
    void plotSummary();
    void pin();
    void unpinAll();

    Document *m_document = nullptr;
    const Kind *m_kind = nullptr;
    LivePlot *m_amountPlot;
    LivePlot *m_probePlot;
    LivePlot *m_gaugePlot;
    LivePlot *m_timePlot;
    QAction *m_unpin = nullptr;

    std::shared_ptr<const RunSummary> m_summary;
    SetupPointer m_setup; ///< the setup that the summary belongs to
    History m_times;
    Milliseconds m_frameCost{};
    Milliseconds m_meshingCost{};
    int m_pins = 0;
    bool m_hasChanges = false;
};

} // namespace silt
