#pragma once

#include "editor/document/document.h"

#include <QWidget>
#include <deque>

class QCPBars;
class QCustomPlot;
class QLabel;

namespace silt {

/// Shows where the time and the memory of a run go, over its latest ticks and frames.
class PerformancePanel : public QWidget
{
    Q_OBJECT

public:
    explicit PerformancePanel(QWidget *parent = nullptr);

    void setDocument(Document &document);
    void noteFrameCost(Milliseconds cost);
    void refresh();

private:
    void changeEvent(QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void showPasses(const std::vector<TickCost> &costs);

    Document *m_document = nullptr;
    std::shared_ptr<const RunSummary> m_shown;
    std::deque<Milliseconds> m_frameCosts;
    QLabel *m_tick;
    QLabel *m_frame;
    QLabel *m_awake;
    QLabel *m_world;
    QLabel *m_keyframes;
    QCustomPlot *m_plot;
    QCPBars *m_bars;
};

} // namespace silt
