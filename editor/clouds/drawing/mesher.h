#pragma once

#include "core/clouds/formats/picture/scenery.h"
#include "core/run/frame.h"

#include <QFutureWatcher>

namespace silt::clouds {

/// Turns worlds into props off the window's thread, one at a time. The newest wish wins.
class Mesher : public QObject
{
    Q_OBJECT

public:
    Mesher();

    /// The latest that are ready. If they are not of this world, `ready` follows.
    const std::vector<Prop> &propsOf(const SnapshotPointer &world, Style style);
    /// For when another scene comes to the front.
    void forget();

Q_SIGNALS:
    void ready(silt::Milliseconds cost);

private:
    struct Result
    {
        std::vector<Prop> props;
        Milliseconds cost{};
    };

    QFutureWatcher<Result> m_watcher;
    bool m_isBusy = false;
    SnapshotPointer m_world; ///< that it began on last
    Style m_style = Style::Surface;
    std::vector<Prop> m_props;
};

} // namespace silt::clouds
