#include "editor/play/play_keys.h"

#include <QKeySequence>
#include <QSettings>

namespace silt::cells {
namespace {

constexpr auto keysGroup = "playKeys";

struct ControlRow
{
    const char *id;
    PlayKeys::Pair keys;
};

constexpr std::array<ControlRow, PlayKeys::controlCount> controlRows{{
    {"left", {Qt::Key_Left, Qt::Key_A}},
    {"right", {Qt::Key_Right, Qt::Key_D}},
    {"up", {Qt::Key_Up, Qt::Key_W}},
    {"down", {Qt::Key_Down, Qt::Key_S}},
    {"jump", {Qt::Key_Z, Qt::Key_Space}},
    {"use", {Qt::Key_E, PlayKeys::none}},
    {"tool", {Qt::Key_X, PlayKeys::none}},
    {"nextTool", {Qt::Key_Q, PlayKeys::none}},
    {"rewind", {Qt::Key_Backspace, PlayKeys::none}},
    {"restart", {Qt::Key_R, PlayKeys::none}},
    {"pause", {Qt::Key_P, PlayKeys::none}},
    {"faster", {Qt::Key_F, PlayKeys::none}},
}};

QString settingOf(Control control, int slot)
{
    return QString("%1/%2%3")
        .arg(keysGroup, controlRows[static_cast<int>(control)].id)
        .arg(slot + 1);
}

} // namespace

std::optional<Button> buttonOf(Control control)
{
    static_assert(static_cast<int>(Control::Rewind) == Buttons::count);
    return control < Control::Rewind ? std::optional(static_cast<Button>(control)) : std::nullopt;
}

PlayKeys::PlayKeys()
{
    std::ranges::transform(controlRows, m_keys.begin(), &ControlRow::keys);
    const QSettings settings;
    for (const Control control : controls()) {
        for (const int slot : {0, 1}) {
            if (const int key = settings.value(settingOf(control, slot)).toInt();
                key > 0 && key <= none)
                assign(control, slot, static_cast<Qt::Key>(key));
        }
    }
}

std::array<Control, PlayKeys::controlCount> PlayKeys::controls()
{
    std::array<Control, controlCount> all{};
    for (int index = 0; index < controlCount; ++index)
        all[index] = static_cast<Control>(index);
    return all;
}

QString PlayKeys::nameOf(Control control)
{
    return std::array{tr("Run left"),
                      tr("Run right"),
                      tr("Climb or swim up"),
                      tr("Climb or swim down"),
                      tr("Jump"),
                      tr("Use a lever"),
                      tr("Use the tool"),
                      tr("Next tool"),
                      tr("Rewind (hold)"),
                      tr("Restart"),
                      tr("Pause"),
                      tr("Faster")}[static_cast<int>(control)];
}

QString PlayKeys::textOf(Qt::Key key)
{
    static const std::map<Qt::Key, QString> arrows{{Qt::Key_Left, "←"},
                                                   {Qt::Key_Right, "→"},
                                                   {Qt::Key_Up, "↑"},
                                                   {Qt::Key_Down, "↓"},
                                                   {none, "–"}};
    return arrows.contains(key) ? arrows.at(key)
                                : QKeySequence(key).toString(QKeySequence::NativeText);
}

std::optional<Control> PlayKeys::controlOf(Qt::Key key) const
{
    for (const Control control : controls()) {
        if (key != none && std::ranges::count(keysOf(control), key) > 0)
            return control;
    }
    return std::nullopt;
}

QString PlayKeys::textOf(Control control) const
{
    const auto [first, second] = keysOf(control);
    if (first == none || second == none)
        return textOf(first == none ? second : first);
    return textOf(first) + " / " + textOf(second);
}

void PlayKeys::bind(Control control, int slot, Qt::Key key)
{
    assign(control, slot, key);
    QSettings settings;
    for (const Control each : controls()) {
        for (const int place : {0, 1})
            settings.setValue(settingOf(each, place), static_cast<int>(keysOf(each)[place]));
    }
}

void PlayKeys::reset()
{
    QSettings().remove(keysGroup);
    *this = PlayKeys();
}

void PlayKeys::assign(Control control, int slot, Qt::Key key)
{
    for (Pair &pair : m_keys)
        std::ranges::replace(pair, key, none);
    m_keys[static_cast<int>(control)][slot] = key;
}

} // namespace silt::cells
