#pragma once

#include "core/run/history.h"
#include "editor/document/document.h"

#include <QElapsedTimer>
#include <QWidget>

namespace silt {

class LivePlot;

/// The amounts and the gauge over the whole run, and the times of its latest ticks and frames.
/// After Stop they stay until the next run.
class PlotsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit PlotsPanel(QWidget *parent = nullptr);

    void setDocument(Document &document);
    void noteFrameCost(Milliseconds cost) { m_frameCost = cost; }
    void noteMeshingCost(Milliseconds cost) { m_meshingCost = cost; }
    /// Shows what is new. While playing it does so only a few times a second.
    void refresh();

private:
    void showEvent(QShowEvent *event) override;
    void restart();
    void followSubstances();
    void record();

    Document *m_document = nullptr;
    std::vector<Substance> m_substances;
    LivePlot *m_amountPlot;
    LivePlot *m_gaugePlot;
    LivePlot *m_timePlot;
    std::vector<Sample> m_amounts;
    std::vector<Sample> m_gauge;
    History m_times;
    Milliseconds m_frameCost{};
    Milliseconds m_meshingCost{};
    bool m_hasNews = false;
    QElapsedTimer m_sinceRefresh;
};

} // namespace silt
