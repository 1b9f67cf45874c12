#pragma once

#include <span>
#include <vector>

namespace silt {

/// A scene's objects, and whether their layer is visible and locked.
template<typename Object>
struct ObjectLayerOf
{
    std::vector<Object> list;
    bool isVisible = true;
    bool isLocked = false;

    /// Returns no objects while the layer is hidden, as hidden objects have no effect.
    std::span<const Object> active() const
    {
        return std::span(list).first(isVisible ? list.size() : 0);
    }

    bool operator==(const ObjectLayerOf &) const = default;
};

} // namespace silt
