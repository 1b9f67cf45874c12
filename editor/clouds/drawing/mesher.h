#pragma once

#include "core/clouds/formats/picture/instances.h"
#include "core/run/frame.h"

#include <QFutureWatcher>

namespace silt::clouds {

/// Turns worlds into drawings off the window's thread, one at a time. When it is free, it
/// takes the newest request.
class Mesher : public QObject
{
    Q_OBJECT

public:
    Mesher();

    struct Drawings
    {
        Drawing particles;
        Drawing withSolids;
    };

    /// Returns the latest finished drawings. If they are not of this world, `ready` is emitted
    /// later.
    const Drawings &drawingsOf(const SnapshotPointer &world, Style style);
    /// Drops the drawings. Call this when another scene comes to the front.
    void forget();

Q_SIGNALS:
    void ready(silt::Milliseconds cost);

private:
    struct Result
    {
        Drawings drawings;
        Milliseconds cost{};
    };

    QFutureWatcher<Result> m_watcher;
    bool m_isBusy = false;
    SnapshotPointer m_world; ///< the world of the last job started
    Style m_style = Style::Surface;
    Drawings m_drawings;
};

} // namespace silt::clouds
