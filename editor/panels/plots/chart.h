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

    /// Shown while there are no curves.
    void setNote(const QString &note);
    /// Draws a level that the curves should stay under.
    void markLimit(double value, const QString &label);
    /// Where the run stands.
    void setPlayhead(std::optional<Tick> tick);
    /// The name of a curve to set off from the others, or none.
    void setEmphasis(const QString &name);

    /// For after the figure has changed.
    void redraw();
    /// A piece of a curve, for a legend.
    QPixmap sampleOf(int series, QSize size) const;

    /// In, for positive steps. Without a tick, about the playhead or else the middle.
    void zoomTicks(double steps, std::optional<double> about = {});
    /// Without a height, about zero.
    void zoomValues(double steps, std::optional<double> aboutPixel = {});
    /// Shows these ticks, moved on by a share of their length.
    void pan(Stretch ticks, double share);

Q_SIGNALS:
    void tickClicked(silt::Tick tick);
    void ticksZoomed(silt::Stretch ticks);
    void valuesZoomed(const silt::ValueRanges &ranges);

private:
    struct Drag
    {
        QPoint start;
        Stretch ticks;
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
