#pragma once

#include "core/run/frame.h"
#include "editor/view/graphics.h"

#include <QTimer>

namespace silt {

/// Turns any number of requests for a new picture into pictures at a rate that leaves time for the
/// simulation. Without a request, no picture is drawn.
class FramePacer : public QObject
{
    Q_OBJECT

public:
    FramePacer();

    void request();
    void noteCost(Milliseconds cost, Graphics graphics);
    Milliseconds interval() const { return m_interval; }

Q_SIGNALS:
    void due();

private:
    QTimer m_timer;
    std::chrono::steady_clock::time_point m_lastFrame;
    Milliseconds m_typicalCost{};
    Milliseconds m_interval;
};

} // namespace silt
