#pragma once

#include "editor/panels/plots/series.h"

#include <QSet>
#include <QWidget>

class QCustomPlot;
class QCPItemStraightLine;
class QCPItemText;

namespace silt {

/// Curves over the ticks of a run, with a legend that switches them and values under the pointer.
/// The wheel zooms, and a drag pans.
class LivePlot : public QWidget
{
    Q_OBJECT

public:
    explicit LivePlot(QWidget *parent = nullptr);

    void setMeasure(const QString &label);
    /// Shown while there are no curves.
    void setNote(const QString &note);
    /// Draws a level that the curves should stay under.
    void markLimit(double value, const QString &label);

    /// The curves of the present run.
    void plot(std::vector<Series> series);
    /// Where the run stands.
    void setPlayhead(std::optional<Tick> tick);

    void setLogarithmic(bool isLogarithmic);
    /// Nothing fits both axes to the curves again.
    void zoomTo(std::optional<Stretch> ticks);

    /// Keeps the curves that are on, to lie under those of later runs.
    void pin(int number);
    void unpinAll();

    /// With the curves that are on.
    Figure figure() const;

Q_SIGNALS:
    void tickClicked(silt::Tick tick);
    void zoomed(silt::Stretch ticks);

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
    void redraw();
    void refreshLegend();
    void showValuesAt(QPoint position);

    QCustomPlot *m_plot;
    QCPItemStraightLine *m_playhead;
    QCPItemStraightLine *m_pointerLine;
    QCPItemStraightLine *m_limitLine = nullptr;
    QCPItemText *m_note = nullptr;
    Figure m_figure; ///< the present run's curves first
    QSet<QString> m_hidden;
    std::optional<QStringList> m_listed; ///< nothing if the legend is to be made again
    double m_limit = 0;
    std::optional<Drag> m_drag;
};

} // namespace silt
