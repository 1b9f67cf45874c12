#pragma once

#include "editor/panels/plots/plot_legend.h"

namespace silt {

class Chart;

/// Plots curves over the ticks of a run, with a legend that switches them and keys to zoom and pan.
class LivePlot : public QWidget
{
    Q_OBJECT

public:
    explicit LivePlot(PlotLegend::Place legendPlace, QWidget *parent = nullptr);
    ~LivePlot() override;

    Chart &chart() { return *m_chart; }
    void setMeasure(const QString &label);

    /// Replaces the curves of the present run.
    void plot(std::vector<Series> series);

    void setLogarithmic(bool isLogarithmic);
    /// An empty value fits all axes to the curves again.
    void zoomTo(std::optional<AxisRange> ticks);

    /// Keeps the curves that are switched on, to be drawn under those of later runs.
    void pin(int number);
    void unpinAll();
    /// Forgets which curves the user has switched on or off in the legend.
    void forgetSwitches();

    /// Returns the figure without the curves that the user has switched off.
    Figure figure() const;

Q_SIGNALS:
    void zoomed(silt::AxisRange ticks);
    void fitWanted();
    void focused();

private:
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    /// Shows only this curve or, if it is already alone, the usual curves again.
    void singleOut(const QString &name);
    void redraw();

    Figure m_figure;                    ///< the present run's curves first
    std::map<QString, bool> m_switches; ///< the user's choices, by the curve's name
    Chart *m_chart;
    PlotLegend *m_legend;
};

} // namespace silt
