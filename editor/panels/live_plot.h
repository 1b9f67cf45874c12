#pragma once

#include "core/run/history.h"

#include <QColor>
#include <QWidget>

class QCustomPlot;
class QCPItemStraightLine;

namespace silt {

/// Curves over the ticks of a run, with a legend that switches them and values under the pointer.
class LivePlot : public QWidget
{
    Q_OBJECT

public:
    struct Curve
    {
        QString name; ///< without one, it stays out of the legend
        QColor colour;
        std::size_t valueIndex = 0; ///< in a sample
    };

    explicit LivePlot(QWidget *parent = nullptr);

    /// `decimals` is for the values under the pointer.
    void setMeasure(const QString &label, int decimals);
    void setCurves(std::vector<Curve> curves);
    /// Draws a level that the curves should stay under.
    void markLimit(double value, const QString &label);
    /// A curve joins the legend when it first has a value other than zero.
    void plot(const std::vector<Sample> &samples);

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void applyPalette();
    void choosePens();
    void refreshLegend();
    void replot();
    void showValuesAt(QPoint position);

    QCustomPlot *m_plot;
    QCPItemStraightLine *m_cursor;
    int m_decimals = 0;
    double m_limit = 0;
    std::vector<Curve> m_curves;
    std::vector<bool> m_isListed;
};

} // namespace silt
