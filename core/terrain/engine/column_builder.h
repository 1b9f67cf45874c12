#pragma once

#include "core/terrain/engine/material.h"

namespace silt::terrain {

/// A column that is being changed.
class ColumnBuilder
{
public:
    ColumnBuilder() = default;
    explicit ColumnBuilder(Column column) { assign(column); }

    void assign(Column column) { m_spans.assign(column.begin(), column.end()); }
    Column spans() const { return m_spans; }

    void remove(Interval heights);
    void removeAll(MaterialId material);
    /// Adds a span, replacing whatever was at its heights.
    void put(const HeightSpan &span);
    /// Adds only the parts of a span where the column is empty.
    void fill(const HeightSpan &span);

    /// Lays matter into the gap at `level`, and what does not fit there into the gaps above.
    /// Returns the amount that fitted nowhere.
    Volume heap(Height level, MaterialId material, Volume amount, const MaterialTable &materials);

    /// Makes a span thinner, and lowers the `riders` spans above it by as much.
    void thin(std::size_t index, Height amount, std::size_t riders);

private:
    void bringFilmUp(std::size_t index, const MaterialTable &materials);
    void tidy();

    std::vector<HeightSpan> m_spans;
};

} // namespace silt::terrain
