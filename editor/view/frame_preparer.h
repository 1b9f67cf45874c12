#pragma once

#include "core/run/frame.h"
#include "editor/view/renderer.h"

#include <QFutureWatcher>

namespace silt {

/// Has a renderer work on a frame off the window's thread, and holds that frame until it has been
/// shown. There is one at a time.
class FramePreparer : public QObject
{
    Q_OBJECT

public:
    struct Shown
    {
        Milliseconds cost{};     ///< how long the frame took to prepare
        bool isFollowed = false; ///< another has been asked for meanwhile
    };

    FramePreparer();

    /// Emits `ready()` when there is a frame to show: at once, if none is worth preparing. The
    /// renderer may be null.
    void request(Renderer *renderer, const SnapshotPointer &world, const Camera &camera);
    /// Returns the world of the frame that is held, or null.
    SnapshotPointer world() const { return m_world; }
    /// Lets go of that frame.
    Shown release();

Q_SIGNALS:
    void ready();

private:
    SnapshotPointer m_world;
    Shown m_shown;
    std::chrono::steady_clock::time_point m_start;
    QFutureWatcher<void> m_work;
};

} // namespace silt
