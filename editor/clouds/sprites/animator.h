#pragma once

#include "core/clouds/formats/sprites/animation.h"
#include "editor/widgets/latest_job.h"

namespace silt::clouds {

/// Makes a sprite's pictures off the window's thread. A new request replaces the last.
class Animator : public QObject
{
    Q_OBJECT

public:
    struct Request
    {
        SnapshotPointer world;
        SpriteSetup sprite;
        Style style = Style::Surface;
    };

    using Job = LatestJob<std::shared_ptr<const Animation>>;
    using Result = Job::Result;

    void request(const Request &wanted);
    void cancel() { m_job.cancel(); }

Q_SIGNALS:
    void ready(const silt::clouds::Animator::Result &result);

private:
    Job m_job{[this](const Result &result) { Q_EMIT ready(result); }};
    Request m_last;
    /// It serves all requests that differ only in how it is drawn, and one job at a time.
    std::shared_ptr<Footage> m_footage;
};

} // namespace silt::clouds
