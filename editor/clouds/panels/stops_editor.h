#pragma once

#include "core/clouds/engine/curve.h"

#include <QWidget>
#include <optional>

namespace silt::clouds {

/// Edits the stops of a curve or a gradient over a particle's life, by pointer or by keys.
class StopsEditor : public QWidget
{
    Q_OBJECT

public:
    /// A gradient's handles have colours, and a curve's have values from 0 to `highest`.
    struct Handle
    {
        double at = 0;
        double value = 0;
        Rgb colour;

        bool operator==(const Handle &) const = default;
    };

    /// Without a `highest` it edits a gradient.
    explicit StopsEditor(std::optional<double> highest);

    /// `usual` is shown while there are no stops.
    void show(const Curve &curve, double usual);
    void show(const Gradient &gradient, Rgb usual);
    Curve curve() const;
    Gradient gradient() const;

    QSize sizeHint() const override { return {160, m_highest ? 64 : 36}; }

Q_SIGNALS:
    void edited();

private:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

    QRectF area() const { return QRectF(rect()).adjusted(6, 6, -6, -6); }
    /// A file may hold values above the usual highest.
    double top() const;
    QPointF positionOf(const Handle &handle) const;
    std::optional<std::size_t> handleAt(QPointF position) const;
    Handle sampleAt(double at) const;

    void setHandles(std::vector<Handle> handles, const Handle &usual);
    void add(double at);
    void moveChosenTo(QPointF position);
    void moveChosen(double at, double value);
    void removeChosen();
    void pickColour();

    std::optional<double> m_highest;
    std::vector<Handle> m_handles;
    Handle m_usual;
    std::size_t m_chosen = 0;
};

} // namespace silt::clouds
