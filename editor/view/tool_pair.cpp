#include "editor/view/tool_pair.h"

namespace silt {
namespace {

class ToolPair final : public Tool
{
public:
    ToolPair(std::unique_ptr<Tool> first, std::unique_ptr<Tool> second,
             std::function<bool()> isFirstChosen)
        : m_first(std::move(first))
        , m_second(std::move(second))
        , m_isFirstChosen(std::move(isFirstChosen))
    {
    }

    void press(const Pointer &pointer, Button button) override
    {
        m_busy = &current();
        m_busy->press(pointer, button);
    }

    void move(const Pointer &pointer) override { current().move(pointer); }
    void moveAlong(std::span<const Pointer> path) override { current().moveAlong(path); }

    void release() override
    {
        current().release();
        m_busy = nullptr;
    }

    void cancel() override
    {
        current().cancel();
        m_busy = nullptr;
    }

    void pick(Point cell) override { m_first->pick(cell); }
    bool pressKey(Qt::Key key) override { return current().pressKey(key); }

    void drawPreview(const Pointer &pointer, const Camera &camera, QPainter &painter) const override
    {
        current().drawPreview(pointer, camera, painter);
    }

private:
    Tool &current() const
    {
        if (m_busy)
            return *m_busy;
        return m_isFirstChosen() ? *m_first : *m_second;
    }

    std::unique_ptr<Tool> m_first;
    std::unique_ptr<Tool> m_second;
    std::function<bool()> m_isFirstChosen;
    Tool *m_busy = nullptr;
};

} // namespace

std::unique_ptr<Tool> createToolPair(std::unique_ptr<Tool> first, std::unique_ptr<Tool> second,
                                     std::function<bool()> isFirstChosen)
{
    return std::make_unique<ToolPair>(std::move(first), std::move(second),
                                      std::move(isFirstChosen));
}

} // namespace silt
