#pragma once

#include "core/scene/scene_format.h"

// A plane is a named, versioned array of numbers, packed into a file of its own.

namespace silt {

void addPlane(Json &planes, const char *name, std::span<const std::byte> bytes,
              BundleWriter &bundle);

/// Unpacks a plane into `room`, and returns its size in bytes.
std::size_t readPlane(const JsonNode &node, std::span<std::byte> room, BundleReader &bundle);

} // namespace silt
