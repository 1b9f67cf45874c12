#pragma once

#include "editor/panels/plots/series.h"

#include <QListWidget>

namespace silt {

/// Lists the names of a plot's curves, each with a switch. It scrolls rather than take the plot's
/// room.
class PlotLegend : public QListWidget
{
    Q_OBJECT

public:
    enum class Place { Beside, Above };

    struct Entry
    {
        QString name;
        QString text;
        Series::State state = Series::State::Shown;
        QPixmap sample;
    };

    static constexpr QSize sampleSize{15, 11};

    explicit PlotLegend(Place place, QWidget *parent = nullptr);

    void setEntries(const std::vector<Entry> &entries);
    /// Takes at most a third of the width of a plot of this size, or a quarter of its height.
    void fitInto(QSize plot);

Q_SIGNALS:
    void switched(const QString &name, bool isOn);
    void singledOut(const QString &name);
    /// Emitted when the pointer or the keys move to an entry. An empty name means none.
    void pointedAt(const QString &name);

private:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override { mousePressEvent(event); }
    void mouseReleaseEvent(QMouseEvent * /*event*/) override {}

    void use(const QListWidgetItem *entry, bool isAlone);
    void pointAt(const QListWidgetItem *entry);
    int widthOf(int row) const;

    Place m_place;
};

} // namespace silt
