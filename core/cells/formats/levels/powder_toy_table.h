#pragma once

#include "core/cells/engine/materials/material.h"

#include <QString>
#include <map>

namespace silt::cells {

/// What The Powder Toy's elements and walls become, from `resources/imports`.
struct PowderToyTable
{
    struct Element
    {
        QString identifier;
        QString material; ///< empty if Silt has none like it
        Phase phase = Phase::Fixed;
        Rgb colour{255, 0, 255};
        bool isEnergy = false; ///< it passes through matter, and shares its place
    };

    struct Wall
    {
        QString title;
        QString material;
        bool isExact = false;
    };

    static const PowderToyTable &get();

    std::map<int, Element> byNumber;
    std::map<QString, Element> byIdentifier;
    std::map<int, Wall> walls;
};

} // namespace silt::cells
