#pragma once

#include "core/clouds/formats/picture/instances.h"
#include "core/run/frame.h"

#include <QFutureWatcher>

namespace silt::clouds {

/// Turns worlds into model instances off the window's thread, one at a time. When it is free, it
/// takes the newest request.
class Mesher : public QObject
{
    Q_OBJECT

public:
    Mesher();

    /// Returns the latest finished instances. If they are not of this world, `ready` is emitted
    /// later.
    const std::vector<ModelInstance> &instancesOf(const SnapshotPointer &world, Style style);
    /// Drops the instances. Call this when another scene comes to the front.
    void forget();

Q_SIGNALS:
    void ready(silt::Milliseconds cost);

private:
    struct Result
    {
        std::vector<ModelInstance> instances;
        Milliseconds cost{};
    };

    QFutureWatcher<Result> m_watcher;
    bool m_isBusy = false;
    SnapshotPointer m_world; ///< the world of the last job started
    Style m_style = Style::Surface;
    std::vector<ModelInstance> m_instances;
};

} // namespace silt::clouds
