#include "editor/play/controller.h"

#include <QKeyEvent>

namespace silt::cells {
namespace {

/// A button stays down for the step after its release, then has to be up for one, and the frame on
/// show may be one behind.
constexpr Tick ticksBetweenPresses = 3;

bool actsOnce(Button button)
{
    return button == Button::Jump || button == Button::Use || button == Button::NextTool;
}

} // namespace

Controller::Source Controller::sourceOf(const QKeyEvent &key)
{
    return Source{key.nativeScanCode() != 0 ? std::int64_t{key.nativeScanCode()} << 32 : key.key()};
}

void Controller::setLive(bool isLive)
{
    if (m_isLive == isLive)
        return;
    m_waiting.clear();
    m_readyAt.clear();
    m_isLive = isLive;
    if (isLive && held() != Input())
        m_sink.apply(std::make_shared<CellEdit>(held()));
    holdAgain();
}

void Controller::press(Source source, Button button)
{
    const bool wasDown = held().buttons.has(button);
    m_down[source] = button;
    if (m_isLive && !wasDown)
        m_waiting.push_back({button, held().aim});
    sendPresses();
}

void Controller::release(Source source)
{
    const auto down = m_down.extract(source);
    if (down && actsOnce(down.mapped()) && !isWaiting(down.mapped()))
        m_readyAt[down.mapped()] = m_tick + ticksBetweenPresses;
    sendPresses();
}

void Controller::releaseAll()
{
    m_down.clear();
    m_waiting.clear();
    sendPresses();
}

void Controller::aimAt(Point cell)
{
    m_aim = nearestStorable(cell);
    sendPresses();
}

void Controller::noteTick(Tick tick)
{
    if (std::exchange(m_tick, tick) > tick)
        m_readyAt.clear();
    sendPresses();
}

void Controller::holdAgain()
{
    m_holding = m_isLive ? held() : Input();
    m_sink.hold(m_holding != Input() ? std::make_shared<CellEdit>(m_holding) : nullptr);
}

Input Controller::held() const
{
    Input input{.aim = m_down.contains(Source::Mouse) ? std::optional(m_aim) : std::nullopt};
    for (const auto &[source, button] : m_down)
        input.buttons.set(button, !isWaiting(button));
    return input;
}

bool Controller::isWaiting(Button button) const
{
    return std::ranges::count(m_waiting, button, &Press::button) > 0;
}

void Controller::sendPresses()
{
    if (!m_isLive)
        return;
    for (auto press = m_waiting.begin(); press != m_waiting.end();) {
        if (m_tick < m_readyAt[press->button]) {
            ++press;
            continue;
        }
        m_sink.apply(std::make_shared<CellEdit>(Input{{press->button}, press->aim}));
        if (actsOnce(press->button))
            m_readyAt[press->button] = m_tick + ticksBetweenPresses;
        press = m_waiting.erase(press);
    }
    if (held() != m_holding)
        holdAgain();
}

} // namespace silt::cells
