#pragma once

#include "core/cells/design/material_catalogue.h"
#include "core/cells/formats/levels/powder_toy/save_file.h"

#include <map>

namespace silt::cells {

/// What The Powder Toy's elements and walls become, from `resources/imports`.
struct PowderToyTable
{
    /// What each particle of an element keeps for itself.
    enum class Stored {
        Nothing,
        Conductor,  ///< a spark: what it runs in
        Product,    ///< a cloner: what it gives off
        Conversion, ///< what it makes, and perhaps the only thing that it makes it of
        Choice,     ///< all that a drain takes, or that a sensor feels
        Line,       ///< the material, length and gap of what it writes
        Copy,       ///< the length and gap of what it copies
        Solid,      ///< what it freezes into
        Liquid,     ///< what it melts into
        Course,     ///< a pipe: which way it leads
        // These are kept as a temperature.
        Channel,
        Delay,
        Threshold,
        Pull,
    };

    struct Element
    {
        QString identifier;
        QString material;   ///< empty if Silt has none like it
        QString materialOn; ///< for one that has been switched on
        Stored stored = Stored::Nothing;
        Phase phase = Phase::Fixed;
        Rgb colour{255, 0, 255};
        /// Of two powders or liquids, the one with the higher weight sinks. Water has 30.
        std::optional<double> weight;
        std::optional<Celsius> hot;  ///< where it melts, boils or catches fire; never, at 3500
        std::optional<Celsius> cold; ///< where it freezes or condenses
        bool isNamed = true;         ///< whether the save or the table says what it is
        bool isEnergy = false;       ///< it passes through matter, and shares its place
        bool isPartial = false;      ///< its material does only some of what it does
        bool isNewtonian = false;    ///< it attracts only where Newtonian gravity is on

        QString code() const { return identifier.section("_PT_", -1); }
    };

    struct Wall
    {
        QString title;
        QString material;
        bool isExact = false;
    };

    static const PowderToyTable &get();

    /// Returns what a number stands for in a save.
    Element elementIn(const PowderToyFile &file, int type) const;

    std::map<int, Element> byNumber;
    std::map<QString, Element> byIdentifier;
    std::map<int, Wall> walls;
    /// The built-in materials, and those that are made for elements.
    MaterialCatalogue catalogue;
    QByteArray changes; ///< a library, which says where built-in materials differ in that program
};

} // namespace silt::cells
