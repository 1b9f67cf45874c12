#pragma once

#include "core/terrain/engine/material.h"

namespace silt::terrain {

/// A column that is being changed.
class Stack
{
public:
    Stack() = default;
    explicit Stack(Column column) { assign(column); }

    void assign(Column column) { m_spans.assign(column.begin(), column.end()); }
    Column spans() const { return m_spans; }

    void remove(Interval heights);
    void removeAll(MaterialId material);
    /// In place of whatever was there.
    void put(const HeightSpan &span);
    /// Only where there was nothing.
    void fill(const HeightSpan &span);

    /// Lays matter into the gap at `level`, and what does not fit there into the gaps above.
    /// Returns what fitted nowhere.
    Volume heap(Height level, MaterialId material, Volume amount, const MaterialTable &materials);

    /// Makes a span thinner, and lowers the `riders` spans above it by as much.
    void thin(std::size_t index, Height amount, std::size_t riders);

private:
    void bringFilmUp(std::size_t index, const MaterialTable &materials);
    void tidy();

    std::vector<HeightSpan> m_spans;
};

} // namespace silt::terrain
