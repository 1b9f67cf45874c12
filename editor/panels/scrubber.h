#pragma once

#include "core/run/take_editor.h"

#include <QWidget>

namespace silt {

/// Shows the ticks of a run as a track to drag along, with its edits, goals and loop marked on it.
class Scrubber : public QWidget
{
    Q_OBJECT

public:
    struct Flag
    {
        Tick tick = 0;
        QColor colour;
        QString text;

        bool operator==(const Flag &) const = default;
    };

    struct Picture
    {
        std::optional<TickRange> extent; ///< empty without a run
        Tick tick = 0;
        std::vector<TickRange> edits;
        std::vector<Flag> flags;
        std::optional<TickRange> loop;

        bool operator==(const Picture &) const = default;
    };

    explicit Scrubber(QWidget *parent = nullptr);

    void setPicture(const Picture &picture);
    int pixelOf(Tick tick) const;

Q_SIGNALS:
    void tickChosen(silt::Tick tick);
    void loopChosen(silt::TickRange loop);

private:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

    Tick length() const;
    Tick tickAt(int pixel) const;
    Tick within(Tick tick) const;
    QString tipAt(int pixel) const;
    void drawScale(QPainter &painter) const;

    Picture m_picture;
    std::optional<Tick> m_loopAnchor; ///< the end that stays, while the other is being dragged
};

} // namespace silt
