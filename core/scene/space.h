#pragma once

#include "core/base/zone.h"

#include <QString>
#include <vector>

namespace silt {

/// Where things can be in a world, for whatever measures one without knowing its kind.
struct Space
{
    enum class Form {
        Flat, ///< X to the right and Y down, in whole cells
        Map,  ///< X and Z over the ground, in metres; a zone takes in every height
        Room, ///< X, Y up and Z, in metres
    };

    Form form = Form::Flat;
    Zone bounds;
    /// The camera's units for one of these. It has the low corner at its origin.
    double scale = 1;
    bool hasHeat = false;
    QString amountUnit;

    /// Those along which a user gives a place.
    std::vector<Axis> axes() const;
    QString lengthUnit() const;
    /// Between two corners that a user gave, and as far as the world reaches along any other axis.
    Zone zoneBetween(const Place &first, const Place &second) const;
    /// Such as "12, 40".
    QString describe(const Place &place) const;
};

} // namespace silt
