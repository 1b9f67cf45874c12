#pragma once

#include "core/base/hasher.h"
#include "core/terrain/engine/ground.h"

namespace silt::terrain {

/// Every `stride`th column of an area, and its first and last. Sample N is column N × `stride`.
struct Lattice
{
    Box area;
    int stride = 1;

    Box samples() const;
    Point columnOf(Point sample) const
    {
        return {std::clamp(sample.x * stride, area.corner.x, area.end().x - 1),
                std::clamp(sample.y * stride, area.corner.y, area.end().y - 1)};
    }
};

/// Some samples of a lattice as they are drawn: without bodies, and without films too thin to see.
class Excerpt
{
public:
    /// Samples beyond its own, on which the shape and the light of those depend.
    static constexpr int apron = 3;

    /// Each column stands on a plinth of that depth, unless it is 0. Beyond the world is air.
    Excerpt(const ColumnTiles &tiles, const Lattice &lattice, const Box &own, Height plinthDepth);

    const Lattice &lattice() const { return m_lattice; }
    const Box &own() const { return m_own; }
    /// With the apron, as far as the lattice goes.
    const Box &samples() const { return m_samples; }

    Column at(Point sample) const
    {
        const std::size_t index = m_samples.indexOf(sample);
        return std::span(m_spans).subspan(m_starts[index], m_starts[index + 1] - m_starts[index]);
    }

    /// In the middle of a sample's column.
    glm::vec3 positionOf(Point sample, Height height) const;

    Hash hash() const;

private:
    void add(const HeightSpan &span);

    Lattice m_lattice;
    Box m_own;
    Box m_samples;
    std::vector<std::uint32_t> m_starts;
    std::vector<HeightSpan> m_spans;
};

} // namespace silt::terrain
