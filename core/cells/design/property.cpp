#include "core/cells/design/property.h"

namespace silt::cells {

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
                return QStringList{Tr::tr("Conductor"),    Tr::tr("Battery"),
                                   Tr::tr("Heat sensor"),  Tr::tr("One-way conductor"),
                                   Tr::tr("Inverter"),     Tr::tr("Open switch"),
                                   Tr::tr("Closed switch")};
            }};
}

} // namespace silt::cells
