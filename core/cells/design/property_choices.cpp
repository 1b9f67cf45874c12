#include "core/cells/design/property_choices.h"

namespace silt::cells {
namespace {

constexpr std::array<Spelling<PlayerTool::Kind>, 3> playerToolSpellings{
    {{PlayerTool::Kind::Dig, "dig"},
     {PlayerTool::Kind::Throw, "throw"},
     {PlayerTool::Kind::Spray, "spray"}}};
constexpr std::array<Spelling<SceneObject::Senses>, 4> sensesSpellings{
    {{SceneObject::Senses::Player, "player"},
     {SceneObject::Senses::Creature, "creature"},
     {SceneObject::Senses::Body, "body"},
     {SceneObject::Senses::Anything, "anything"}}};
constexpr std::array<Spelling<Allowance::Tool>, 4> puzzleToolSpellings{
    {{Allowance::Tool::Paint, "paint"},
     {Allowance::Tool::Erase, "erase"},
     {Allowance::Tool::Heat, "heat"},
     {Allowance::Tool::Cool, "cool"}}};
constexpr std::array<Spelling<Puzzle::When>, 3> whenSpellings{{{Puzzle::When::Before, "before"},
                                                               {Puzzle::When::During, "during"},
                                                               {Puzzle::When::Always, "always"}}};
constexpr std::array<Spelling<Puzzle::Score>, 2> scoreSpellings{
    {{Puzzle::Score::Material, "material"}, {Puzzle::Score::Time, "time"}}};

} // namespace

EnumChoices<Phase> choicesOf(Phase /*value*/)
{
    return {phaseSpellings, [] {
                return QStringList{Tr::tr("Fixed solid"), Tr::tr("Powder"), Tr::tr("Liquid"),
                                   Tr::tr("Gas")};
            }};
}

EnumChoices<Texture> choicesOf(Texture /*value*/)
{
    return {textureSpellings, [] {
                return QStringList{Tr::tr("Speckle"), Tr::tr("Grain"), Tr::tr("Brick"),
                                   Tr::tr("Rock"),    Tr::tr("Wood"),  Tr::tr("Lumps")};
            }};
}

EnumChoices<Direction> choicesOf(Direction /*value*/)
{
    return {directionSpellings, [] {
                return QStringList{Tr::tr("Up"), Tr::tr("Left"), Tr::tr("Right"), Tr::tr("Down")};
            }};
}

EnumChoices<CircuitRole> choicesOf(CircuitRole /*value*/)
{
    return {roleSpellings, [] {
                return QStringList{
                    Tr::tr("Conductor"),         Tr::tr("Battery"),   Tr::tr("Heat sensor"),
                    Tr::tr("One-way conductor"), Tr::tr("Inverter"),  Tr::tr("Open switch"),
                    Tr::tr("Closed switch"),     Tr::tr("Insulator"), Tr::tr("Touch sensor"),
                    Tr::tr("Pressure sensor"),   Tr::tr("Delay"),     Tr::tr("Barrier"),
                    Tr::tr("Wireless link")};
            }};
}

EnumChoices<PlayerTool::Kind> choicesOf(PlayerTool::Kind /*value*/)
{
    return {playerToolSpellings,
            [] { return QStringList{Tr::tr("Dig"), Tr::tr("Throw"), Tr::tr("Spray")}; }};
}

EnumChoices<SceneObject::Senses> choicesOf(SceneObject::Senses /*value*/)
{
    return {sensesSpellings, [] {
                return QStringList{Tr::tr("The player"), Tr::tr("A creature"), Tr::tr("A body"),
                                   Tr::tr("Anything")};
            }};
}

EnumChoices<Allowance::Tool> choicesOf(Allowance::Tool /*value*/)
{
    return {puzzleToolSpellings, [] {
                return QStringList{Tr::tr("Paint"), Tr::tr("Erase"), Tr::tr("Heat"),
                                   Tr::tr("Cool")};
            }};
}

EnumChoices<Puzzle::When> choicesOf(Puzzle::When /*value*/)
{
    return {whenSpellings, [] {
                return QStringList{Tr::tr("Before the run"), Tr::tr("During the run"),
                                   Tr::tr("At any time")};
            }};
}

EnumChoices<Puzzle::Score> choicesOf(Puzzle::Score /*value*/)
{
    return {scoreSpellings,
            [] { return QStringList{Tr::tr("What is left over"), Tr::tr("Time")}; }};
}

} // namespace silt::cells
