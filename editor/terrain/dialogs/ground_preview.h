#pragma once

#include "core/io/progress.h"
#include "core/terrain/design/terrain_simulation.h"
#include "editor/widgets/latest_job.h"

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

    void request(Maker maker);

    /// Returns a world of the same size in metres, with no more columns than a preview needs.
    static WorldSetup coarsened(const WorldSetup &world);

private:
    LatestJob<QImage> m_job;
};

} // namespace silt::terrain
