#pragma once

#include "editor/panels/plots/plot_legend.h"

namespace silt {

class Chart;

/// Curves over the ticks of a run, with a legend that switches them, and keys that zoom and pan.
class LivePlot : public QWidget
{
    Q_OBJECT

public:
    explicit LivePlot(PlotLegend::Place legendPlace, QWidget *parent = nullptr);
    ~LivePlot() override;

    Chart &chart() { return *m_chart; }
    void setMeasure(const QString &label);

    /// The curves of the present run.
    void plot(std::vector<Series> series);

    void setLogarithmic(bool isLogarithmic);
    /// Nothing fits all axes to the curves again.
    void zoomTo(std::optional<Stretch> ticks);

    /// Keeps the curves that are on, to lie under those of later runs.
    void pin(int number);
    void unpinAll();
    /// Of the legend.
    void forgetSwitches();

    /// Without the curves that the user has switched off.
    Figure figure() const;

Q_SIGNALS:
    void zoomed(silt::Stretch ticks);
    void fitWanted();
    void focused();

private:
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    /// Shows only this curve or, if that is so already, the usual ones again.
    void singleOut(const QString &name);
    void redraw();

    Figure m_figure;                    ///< the present run's curves first
    std::map<QString, bool> m_switches; ///< by name, those that the user has set
    Chart *m_chart;
    PlotLegend *m_legend;
};

} // namespace silt
