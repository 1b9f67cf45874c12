#pragma once

#include "editor/panels/plots/series.h"

#include <QWidget>

class QCustomPlot;
class QCPItemStraightLine;
class QCPItemText;

namespace silt {

/// Draws a figure's axes and curves, with the values under the pointer. The wheel zooms and a drag
/// pans, by signals to whoever owns the figure.
class Chart : public QWidget
{
    Q_OBJECT

public:
    explicit Chart(const Figure &figure, QWidget *parent = nullptr);

    /// Sets the text that is shown while there are no curves.
    void setNote(const QString &note);
    /// Draws a level that the curves should stay under.
    void markLimit(double value, const QString &label);
    /// Marks the run's present tick.
    void setPlayhead(std::optional<Tick> tick);
    /// Highlights the curve with this name. An empty name highlights none.
    void setEmphasis(const QString &name);

    /// Call this after the figure has changed.
    void redraw();
    /// Returns a short piece of a curve, for a legend.
    QPixmap sampleOf(int series, QSize size) const;

    /// Positive steps zoom in. Without `about`, the zoom centres on the playhead or else the
    /// middle.
    void zoomTicks(double steps, std::optional<double> about = {});
    /// Without `aboutPixel`, the zoom centres on zero.
    void zoomValues(double steps, std::optional<double> aboutPixel = {});
    /// Shows `ticks`, shifted by `share` of their length.
    void pan(AxisRange ticks, double share);

Q_SIGNALS:
    void tickClicked(silt::Tick tick);
    void ticksZoomed(silt::AxisRange ticks);
    void valuesZoomed(const silt::ValueRanges &ranges);

private:
    struct Drag
    {
        QPoint start;
        AxisRange ticks;
        bool hasMoved = false;
    };

    bool eventFilter(QObject *watched, QEvent *event) override;
    void changeEvent(QEvent *event) override;
    void press(const QMouseEvent &event);
    void move(const QMouseEvent &event);
    void release(const QMouseEvent &event);
    void turnWheel(const QWheelEvent &event);
    void restyle();
    void showValuesAt(QPoint position);

    const Figure &m_figure;
    QCustomPlot *m_plot;
    QCPItemStraightLine *m_playhead;
    QCPItemStraightLine *m_pointerLine;
    QCPItemStraightLine *m_limitLine = nullptr;
    QCPItemText *m_note = nullptr;
    QString m_emphasis;
    double m_limit = 0;
    std::optional<Drag> m_drag;
};

} // namespace silt
