#include "core/cells/engine/bodies/body_shape.h"

#include "core/cells/engine/state/connected_runs.h"

namespace silt::cells {

BodyShape::BodyShape(std::vector<ShapeCell> cells, const MaterialTable &materials)
    : m_cells(std::move(cells))
{
    const auto massOf = [&](MaterialId id) {
        return materials[id].density / Material::waterDensity;
    };
    for (const auto &[own, material] : m_cells) {
        m_bounds = m_bounds | Box{own, {1, 1}};
        m_mass += massOf(material);
        m_centre += toVector(own) * massOf(material);
    }
    m_centre /= m_mass;
    m_mask.resize(m_bounds.size.area());
    for (const auto &[own, material] : m_cells) {
        m_mask[m_bounds.indexOf(own)] = static_cast<std::uint8_t>(material);
        const Vector arm = toVector(own) - m_centre;
        m_inertia += massOf(material) * (dot(arm, arm) + 1.0 / 6);
        m_radius = std::max(m_radius, dot(arm, arm));
    }
    m_radius = std::sqrt(m_radius) + std::numbers::sqrt2 / 2;
    m_outline = traceOutline(*this);
    for (const OutlineEdge &edge : m_outline.loops.front())
        m_friction += materials[MaterialId{m_mask[m_bounds.indexOf(edge.cell)]}].friction;
    m_friction /= static_cast<double>(m_outline.loops.front().size());
}

bool fitsInBody(std::span<const Span> piece)
{
    Box bounds;
    int cells = 0;
    for (const auto [y, begin, end] : piece) {
        bounds = bounds | Box{{begin, y}, {end - begin, 1}};
        cells += end - begin;
    }
    return cells <= BodyShape::maxCells
           && std::max(bounds.size.width, bounds.size.height) <= BodyShape::maxSide;
}

std::vector<Span> mergedSpans(std::vector<Span> spans)
{
    std::ranges::sort(spans, {}, [](Span span) { return std::pair(span.y, span.begin); });
    std::vector<Span> result;
    for (const Span span : spans) {
        if (!result.empty() && result.back().y == span.y && result.back().end >= span.begin)
            result.back().end = std::max(result.back().end, span.end);
        else
            result.push_back(span);
    }
    return result;
}

std::vector<std::vector<Span>> connectedPieces(std::span<const Span> spans)
{
    struct Run
    {
        Span span;
    };
    // With one more cell each, spans that touch at a corner lie over each other.
    std::vector<Run> runs;
    for (const auto [y, begin, end] : spans)
        runs.push_back({{y, begin, end + 1}});
    std::vector<int> roots;
    connectRuns(runs, roots, [](const Run &, const Run &) { return true; });
    std::vector<std::vector<Span>> pieces;
    for (int run = 0; run < std::ssize(runs); ++run) {
        const bool isFirst = roots[run] == run;
        roots[run] = isFirst ? static_cast<int>(pieces.size()) : roots[roots[run]];
        (isFirst ? pieces.emplace_back() : pieces[roots[run]]).push_back(spans[run]);
    }
    return pieces;
}

} // namespace silt::cells
