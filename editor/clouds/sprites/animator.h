#pragma once

#include "core/clouds/formats/sprites/animation.h"

#include <QFutureWatcher>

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

    struct Result
    {
        std::shared_ptr<const Animation> animation; ///< null after a failure
        QString failure;
    };

    Animator();
    ~Animator() override;

    void request(const Request &wanted);
    void cancel();

Q_SIGNALS:
    void ready(const silt::clouds::Animator::Result &result);

private:
    void start();
    void finish();

    QFutureWatcher<Result> m_watcher;
    bool m_isBusy = false;
    std::optional<Request> m_waiting;
    Request m_last;
    /// It serves all requests that differ only in how it is drawn, and one job at a time.
    std::shared_ptr<Footage> m_footage;
};

} // namespace silt::clouds
