#pragma once

#include "core/cells/engine/properties/material_properties.h"
#include "core/io/json_reader.h"
#include "core/io/tr.h"

namespace silt::cells {

constexpr std::array<Spelling<Phase>, 4> phaseSpellings{{{Phase::Fixed, "fixed"},
                                                         {Phase::Powder, "powder"},
                                                         {Phase::Liquid, "liquid"},
                                                         {Phase::Gas, "gas"}}};
constexpr std::array<Spelling<Texture>, 6> textureSpellings{{{Texture::Speckle, "speckle"},
                                                             {Texture::Grain, "grain"},
                                                             {Texture::Brick, "brick"},
                                                             {Texture::Rock, "rock"},
                                                             {Texture::Wood, "wood"},
                                                             {Texture::Lumps, "lumps"}}};
constexpr std::array<Spelling<Direction>, 4> directionSpellings{{{Direction::Up, "up"},
                                                                 {Direction::Left, "left"},
                                                                 {Direction::Right, "right"},
                                                                 {Direction::Down, "down"}}};
constexpr std::array<Spelling<CircuitRole>, 13> roleSpellings{
    {{CircuitRole::Conductor, "conductor"},
     {CircuitRole::Battery, "battery"},
     {CircuitRole::Sensor, "sensor"},
     {CircuitRole::OneWay, "one-way"},
     {CircuitRole::Inverter, "inverter"},
     {CircuitRole::OpenSwitch, "open-switch"},
     {CircuitRole::ClosedSwitch, "closed-switch"},
     {CircuitRole::Insulator, "insulator"},
     {CircuitRole::TouchSensor, "touch-sensor"},
     {CircuitRole::PressureSensor, "pressure-sensor"},
     {CircuitRole::Delay, "delay"},
     {CircuitRole::Barrier, "barrier"},
     {CircuitRole::Wireless, "wireless"}}};

constexpr QStringView patternDigits = u"0123456789abcdef";

/// The values of an enum as a file spells them, and as the editor names them.
template<typename Enum>
struct EnumChoices
{
    std::span<const Spelling<Enum>> spellings;
    QStringList (*labels)() = nullptr;
};

EnumChoices<Phase> choicesOf(Phase value);
EnumChoices<Texture> choicesOf(Texture value);
EnumChoices<Direction> choicesOf(Direction value);
EnumChoices<CircuitRole> choicesOf(CircuitRole value);
EnumChoices<PlayerTool::Kind> choicesOf(PlayerTool::Kind value);
EnumChoices<SceneObject::Senses> choicesOf(SceneObject::Senses value);
EnumChoices<Allowance::Tool> choicesOf(Allowance::Tool value);
EnumChoices<Puzzle::When> choicesOf(Puzzle::When value);
EnumChoices<Puzzle::Score> choicesOf(Puzzle::Score value);

} // namespace silt::cells
