#pragma once

#include "core/io/progress.h"
#include "core/terrain/design/terrain_simulation.h"

#include <QFutureWatcher>
#include <QLabel>

namespace silt::terrain {

/// Shows a picture of ground that is made off the window's thread. A new request replaces the last.
class GroundPreview : public QLabel
{
    Q_OBJECT

public:
    /// It may outlive the preview, and may throw `Error`.
    using Maker = std::function<TerrainSnapshot(const Progress &)>;

    GroundPreview();
    ~GroundPreview() override;

    void request(Maker maker);

    /// Returns a world of the same size in metres, with no more columns than a preview needs.
    static WorldSetup coarsened(const WorldSetup &world);

private:
    struct Result
    {
        QImage picture;
        QString failure;
    };

    void start();

    QFutureWatcher<Result> m_watcher;
    bool m_isBusy = false;
    Maker m_waiting;
};

} // namespace silt::terrain
