#pragma once

#include "core/terrain/engine/field.h"

#include <glm/vec2.hpp>

namespace silt::terrain {

/// Matter that an object has taken the place of.
struct Parcel
{
    Point column;
    Height level = 0;
    Height amount = 0;
    MaterialId material{};
};

/// Sends a parcel ahead of an object, to the first columns that have room at its level, and where
/// it is not too steep. Returns how much of it a wall stopped.
Height push(Field &field, const Cast &object, const Parcel &parcel, glm::dvec2 direction);

/// Sends parcels out from under an object, each the shortest way to the contour of its contact, and
/// spreads them into a rim there. What has no way out ends on top of whatever is in its way.
void squeeze(Field &field, const Cast &object, std::span<const Parcel> parcels);

} // namespace silt::terrain
