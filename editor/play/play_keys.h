#pragma once

#include "core/cells/engine/play/input.h"

#include <QCoreApplication>
#include <array>

namespace silt::cells {

/// What a key can do in a play. The first are the engine's buttons, in their order.
enum class Control {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Use,
    Tool,
    NextTool,
    Rewind,
    Restart,
    Pause,
    Faster
};

/// Returns nothing for a control that the character does not obey.
std::optional<Button> buttonOf(Control control);

/// The keys of each control, which are kept in the settings. No key does two things.
class PlayKeys
{
    Q_DECLARE_TR_FUNCTIONS(silt::cells::PlayKeys)

public:
    static constexpr int controlCount = static_cast<int>(Control::Faster) + 1;
    static constexpr Qt::Key none = Qt::Key_unknown;
    using Pair = std::array<Qt::Key, 2>;

    PlayKeys();

    static std::array<Control, controlCount> controls();
    static QString nameOf(Control control);
    static QString textOf(Qt::Key key);

    const Pair &keysOf(Control control) const { return m_keys[static_cast<int>(control)]; }
    std::optional<Control> controlOf(Qt::Key key) const;
    /// Names all the keys of a control.
    QString textOf(Control control) const;

    /// Takes the key from any other control that has it.
    void bind(Control control, int slot, Qt::Key key);
    void reset();

private:
    void assign(Control control, int slot, Qt::Key key);

    std::array<Pair, controlCount> m_keys{};
};

} // namespace silt::cells
