#pragma once

#include <span>
#include <vector>

namespace silt {

/// A scene's objects, with the switches of their row among the layers.
template<typename Object>
struct ObjectLayerOf
{
    std::vector<Object> list;
    bool isVisible = true;
    bool isLocked = false;

    /// Hidden ones do nothing.
    std::span<const Object> active() const
    {
        return std::span(list).first(isVisible ? list.size() : 0);
    }

    bool operator==(const ObjectLayerOf &) const = default;
};

} // namespace silt
