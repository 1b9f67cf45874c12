#pragma once

#include "core/cells/engine/properties/material_properties.h"
#include "core/cells/engine/state/number_archive.h"

namespace silt::cells {

// An enum that a property has needs its last value here.
constexpr Phase lastOf(Of<Phase> /*type*/)
{
    return Phase::Gas;
}
constexpr Texture lastOf(Of<Texture> /*type*/)
{
    return Texture::Lumps;
}
constexpr Direction lastOf(Of<Direction> /*type*/)
{
    return Direction::Down;
}
constexpr CircuitRole lastOf(Of<CircuitRole> /*type*/)
{
    return CircuitRole::Wireless;
}
constexpr PlayerTool::Kind lastOf(Of<PlayerTool::Kind> /*type*/)
{
    return PlayerTool::Kind::Spray;
}
constexpr SceneObject::Senses lastOf(Of<SceneObject::Senses> /*type*/)
{
    return SceneObject::Senses::Anything;
}
constexpr Allowance::Tool lastOf(Of<Allowance::Tool> /*type*/)
{
    return Allowance::Tool::Cool;
}
constexpr Puzzle::When lastOf(Of<Puzzle::When> /*type*/)
{
    return Puzzle::When::Always;
}
constexpr Puzzle::Score lastOf(Of<Puzzle::Score> /*type*/)
{
    return Puzzle::Score::Time;
}

void transferColour(auto &archive, auto &colour)
{
    archive.block(std::span(&colour, 1));
}

/// Passes all that the table of properties knows of a struct to an archive. So a pack has the same
/// limits as a scene's file, and a new property needs nothing here.
template<typename Archive>
class PropertyTransfer
{
public:
    PropertyTransfer(Archive &archive, std::size_t materialCount)
        : m_archive(archive)
        , m_materialCount(materialCount)
    {
    }

    template<typename Given>
    void operator()(Given &value, const Limits &limits = {}) const
    {
        using Value = std::remove_const_t<Given>;
        if constexpr (std::same_as<Value, MaterialId>) {
            m_archive.number(value, 0, static_cast<double>(m_materialCount));
        } else if constexpr (std::is_enum_v<Value>) {
            m_archive.number(value, 0, static_cast<int>(lastOf(Of<Value>())));
        } else if constexpr (std::same_as<Value, bool>) {
            m_archive.number(value, 0, 1);
        } else if constexpr (std::is_arithmetic_v<Value>) {
            m_archive.number(value, limits.lowest, limits.highest);
        } else if constexpr (std::same_as<Value, std::string>) {
            m_archive.text(value);
        } else if constexpr (std::same_as<Value, Rgb>) {
            transferColour(m_archive, value);
        } else if constexpr (std::same_as<Value, Duration>) {
            (*this)(value.shortest, limits);
            m_archive.number(value.longest, value.shortest, limits.highest);
        } else if constexpr (std::same_as<Value, Pattern>) {
            transferPattern(value);
        } else if constexpr (requires { value.has_value(); }) {
            if (m_archive.optional(value))
                (*this)(*value, limits);
        } else if constexpr (requires { value.empty(); }) {
            static_assert(PlayerTool::maxCount == Emission::maxCount
                          && Allowance::maxCount == Emission::maxCount);
            constexpr bool hasColours = std::same_as<typename Value::value_type, Rgb>;
            m_archive.list(value, hasColours ? marks::shadeCount : Emission::maxCount,
                           [&](auto &item) { (*this)(item, limits); });
            m_archive.require(!hasColours || !value.empty());
        } else {
            forEachProperty<Value>([&](auto member, const Property<Value> &property) {
                if (property.applies(value))
                    (*this)(value.*member, property.limits);
            });
        }
    }

private:
    void transferPattern(const Pattern &pattern) const
    {
        m_archive.number(pattern.size().width, 0, 0);
        m_archive.number(pattern.size().height, 0, 0);
        for (int y = 0; y < pattern.size().height; ++y)
            m_archive.block(pattern.row(y));
    }

    void transferPattern(Pattern &pattern) const
    {
        Size size;
        m_archive.number(size.width, 0, Pattern::maxSide);
        m_archive.number(size.height, std::min(size.width, 1),
                         size.width > 0 ? Pattern::maxSide : 0);
        std::vector<std::uint8_t> pixels(size.area());
        m_archive.block(std::span(pixels));
        m_archive.require(
            std::ranges::all_of(pixels, [](int pixel) { return pixel < marks::shadeCount; }));
        pattern = {size, std::move(pixels)};
    }

    Archive &m_archive;
    std::size_t m_materialCount;
};

} // namespace silt::cells
