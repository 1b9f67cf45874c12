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

/// Of height maps and meshes, without the dot and in lower case.
QStringList groundSuffixes();

/// A height map or a mesh that has been read.
class GroundSource
{
public:
    /// `size` is for a file that does not know its own. Throws `Error`.
    explicit GroundSource(const QString &path, std::optional<Size> size = {});

    bool isMesh() const { return !m_map; }
    bool hasWhite() const { return m_map && m_map->hasWhite(); }
    /// For all of it on `size` columns, or else on as many as suit it.
    double suggestedCell(std::optional<Size> size = {}) const;
    /// Takes it whole, on columns of the width that the user has chosen, or else of the suggested
    /// one. It may be beyond the limits.
    Size sizeFor(std::optional<double> cell) const;
    double suggestedWhite(const WorldSetup &world) const;

    /// Throws `Error`.
    ContentPointer convert(const ImportPlan &plan, Warnings &warnings,
                           const Progress &progress) const;

private:
    bool isElevation() const { return m_map && m_map->isElevation(); }
    ColumnTiles raiseMap(const ImportPlan &plan, Warnings &warnings) const;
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
