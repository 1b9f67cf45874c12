#pragma once

#include "core/scene/kind.h"
#include "core/terrain/formats/height_map.h"

namespace silt::terrain {

/// How a file becomes ground.
struct ImportPlan
{
    /// A height map is scaled to this world's size, and a mesh is placed in its middle.
    WorldSetup world;
    double white = 1; ///< in metres, for a height map
    MaterialId material{};
    /// If this is set, a height map's lowest point lies at this many metres, and its highest at
    /// `white`.
    std::optional<double> lowest;
};

/// Returns the suffixes of height maps and meshes, in lower case and without the dot.
QStringList groundSuffixes();

/// A height map or a mesh that has been read.
class GroundSource
{
public:
    /// `size` is used for a file that does not state its own size. Throws `Error`.
    explicit GroundSource(const QString &path, std::optional<Size> size = {});

    /// A mesh stays as it is.
    GroundSource withoutSpikes() const;

    const std::optional<HeightMap> &map() const { return m_map; }
    bool isMesh() const { return !m_map; }
    bool hasWhite() const { return m_map && m_map->hasWhite(); }
    /// Suggests a column width, in metres, for fitting the whole source on `size` columns, or on as
    /// many as suit it if `size` is empty.
    double suggestedCell(std::optional<Size> size = {}) const;
    /// Returns the size that holds the whole source at the column width `cell`, or at the suggested
    /// width if that is empty. The size may be beyond the limits.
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

/// Reads an object's shape from a file, and puts its origin in the middle of its base. Its id comes
/// from the file's name, and differs from those in `taken`. Throws `Error`.
ShapePointer importShape(const QString &path, std::span<const ShapePointer> taken,
                         Warnings &warnings);

} // namespace silt::terrain
