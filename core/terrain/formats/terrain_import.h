#pragma once

#include "core/scene/kind.h"
#include "core/terrain/formats/height_map.h"

namespace silt::terrain {

/// How a file becomes ground.
struct ImportPlan
{
    /// A height map is scaled to its size, and a mesh stands in the middle of it.
    WorldSetup world;
    double white = 1; ///< in metres, for a height map
    MaterialId material{};
};

/// A height map or a mesh that has been read.
class GroundSource
{
public:
    /// Throws `Error`.
    explicit GroundSource(const QString &path);

    bool isMesh() const { return !m_map; }
    double suggestedCell() const;
    /// Takes it whole. It may be beyond the limits.
    Size sizeFor(double cell) const;
    double suggestedWhite(const WorldSetup &world) const;

    /// Throws `Error`.
    ContentPointer convert(const ImportPlan &plan, Warnings &warnings,
                           const Progress &progress) const;

private:
    ColumnTiles castMesh(const ImportPlan &plan, Warnings &warnings,
                         const Progress &progress) const;

    std::optional<HeightMap> m_map;
    Mesh m_mesh;
};

/// The shape of an object, with its origin in the middle of its base, under an id from its file's
/// name that is not among `taken`. Throws `Error`.
ShapePointer importShape(const QString &path, std::span<const ShapePointer> taken,
                         Warnings &warnings);

} // namespace silt::terrain
