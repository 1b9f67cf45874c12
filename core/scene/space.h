#pragma once

#include "core/base/zone.h"

#include <QString>
#include <vector>

namespace silt {

/// The coordinates and units of a world, for code that measures it without knowing its kind.
struct Space
{
    enum class Form {
        Flat, ///< X to the right and Y down, in whole cells
        Map,  ///< X and Z over the ground, in metres; a zone takes in every height
        Room, ///< X, Y up and Z, in metres
    };

    Form form = Form::Flat;
    Zone bounds;
    /// Camera units per unit of this space. The camera's origin is the low corner of `bounds`.
    double scale = 1;
    bool hasHeat = false;
    bool hasForce = false;
    QString amountUnit;

    /// Returns the axes along which the user gives a place.
    std::vector<Axis> axes() const;
    QString lengthUnit() const;
    /// Returns the zone between two corners that the user gave. Along any axis outside `axes()`, it
    /// spans the whole world.
    Zone zoneBetween(const Place &first, const Place &second) const;
    /// Formats a place, for example as "12, 40".
    QString describe(const Place &place) const;
};

} // namespace silt
