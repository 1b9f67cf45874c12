#pragma once

#include "core/cells/design/cell_edit.h"

#include <deque>
#include <map>

class QKeyEvent;

namespace silt::cells {

/// Turns keys and mouse buttons into the `Input` edits of a run, and loses no tap however short.
class Controller
{
public:
    /// Tells one key or mouse button from the others.
    enum class Source : std::int64_t { Mouse = -1 };

    struct Sink
    {
        std::function<void(const EditPointer &)> apply;
        std::function<void(const EditPointer &)> hold;
    };

    explicit Controller(Sink sink)
        : m_sink(std::move(sink))
    {
    }

    /// A key's release has the same source as its press, whatever modifiers came between.
    static Source sourceOf(const QKeyEvent &key);

    /// While it is not live, it keeps track of what is held and sends nothing.
    void setLive(bool isLive);
    void press(Source source, Button button);
    void release(Source source);
    void releaseAll();
    /// The aim counts while the mouse holds a button.
    void aimAt(Point cell);
    /// Call this for each frame of the run.
    void noteTick(Tick tick);
    /// Call this after the runner has dropped what it was holding.
    void holdAgain();

private:
    struct Press
    {
        Button button{};
        std::optional<Point> aim;
    };

    Input held() const;
    bool isWaiting(Button button) const;
    void sendPresses();

    Sink m_sink;
    bool m_isLive = false;
    std::map<Source, Button> m_down;
    Point m_aim;
    Input m_holding;
    Tick m_tick = 0;
    std::deque<Press> m_waiting;
    /// The tick from which the engine can tell a new press of a button from the last.
    std::map<Button, Tick> m_readyAt;
};

} // namespace silt::cells
