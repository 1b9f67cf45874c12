#include "core/terrain/formats/terrain_import.h"

#include "core/formats/mesh_reader.h"
#include "core/io/files.h"
#include "core/mesh/orientation.h"
#include "core/mesh/repair.h"
#include "core/terrain/design/shapes.h"
#include "core/terrain/design/terrain_layer.h"
#include "core/terrain/design/terrain_setup.h"

namespace silt::terrain {
namespace {

/// Rounds up to the next of 1, 2, 5, 10, 20 and so on.
double roundedUp(double value)
{
    double above = 1;
    double below = 1;
    while (10 * above <= value)
        above *= 10;
    while (value * below < 1 && below < 1e300)
        below *= 10;
    const double decade = above / below;
    for (const double factor : {1, 2, 5}) {
        if (value <= factor * decade)
            return factor * decade;
    }
    return 10 * decade;
}

} // namespace

QStringList groundSuffixes()
{
    return meshSuffixes() + heightMapSuffixes();
}

GroundSource::GroundSource(const QString &path, std::optional<Size> size)
{
    if (isMeshPath(path)) {
        m_mesh = readMesh(path, readFile, Placement::AtOrigin);
        orientFaces(m_mesh);
    } else {
        m_map.emplace(path, readFile(path), size);
    }
}

GroundSource GroundSource::withoutSpikes() const
{
    GroundSource result = *this;
    if (m_map)
        result.m_map = m_map->withoutSpikes();
    return result;
}

double GroundSource::suggestedCell(std::optional<Size> size) const
{
    double cell = 0.02;
    if (!m_map) {
        constexpr double columnsAcross = 320;
        const glm::dvec3 extent = m_mesh.bounds().extent();
        cell = roundedUp(std::max({extent.x, extent.z, minCellWidth}) / columnsAcross);
    } else if (const std::optional<Spacing> spacing = m_map->notedSpacing()) {
        cell = spacing->southward;
        if (size && isElevation())
            cell *= static_cast<double>(m_map->size().height) / size->height;
    } else if (isElevation()) {
        cell = roundedUp(std::max(m_map->notedWhite().value() * columnWidth / highest, 1.0));
    }
    return std::clamp(cell, minCellWidth, maxCellWidth);
}

Size GroundSource::sizeFor(std::optional<double> cell) const
{
    if (m_map) {
        // Columns are square, but the samples of a map in degrees are not.
        const Spacing spacing = cell ? Spacing() : m_map->notedSpacing().value_or(Spacing());
        const double width = m_map->size().width * spacing.eastward / spacing.southward;
        return {qRound(std::clamp(width, 1.0, 1e9)), m_map->size().height};
    }
    // A little is subtracted before rounding up, as a float's 1 may be 1.0000001.
    const glm::ivec3 columns = glm::clamp(
        glm::ceil(glm::dvec3(m_mesh.bounds().extent()) / cell.value_or(suggestedCell()) - 0.01),
        1.0, 1e9);
    return {columns.x, columns.z};
}

double GroundSource::suggestedWhite(const WorldSetup &world) const
{
    if (isElevation())
        return m_map->notedWhite().value();
    const double share = m_map ? std::max(m_map->range().highest, 0.001) : 1;
    const double usual =
        roundedUp(std::max(world.size.width, world.size.height) * world.cell / 10 / share);
    return std::min(m_map ? m_map->notedWhite().value_or(usual) : usual, world.metresOf(highest));
}

ContentPointer GroundSource::convert(const ImportPlan &plan, Warnings &warnings,
                                     const Progress &progress) const
{
    checkSize(plan.world.size);
    progress.report(0);
    return std::make_shared<TerrainLayer>(m_map ? raiseMap(plan, warnings)
                                                : castMesh(plan, warnings, progress));
}

ColumnTiles GroundSource::raiseMap(const ImportPlan &plan, Warnings &warnings) const
{
    // Only the highest point has to fit, as white may lie far above a real place.
    const HeightMap::Range range = m_map->range();
    if (plan.lowest > plan.white)
        throw Error(Tr::tr("the lowest point lies above the highest"));
    checkHeight(plan.lowest ? plan.white : plan.white * range.highest, plan.world);
    warnings += m_map->warnings();
    if (const std::optional<Spacing> spacing = m_map->notedSpacing();
        spacing && plan.world.cell == maxCellWidth
        && spacing->southward * m_map->size().height > maxCellWidth * plan.world.size.height) {
        warnings.append(
            Tr::tr("A column is at most %1 m wide, so the map is narrower than in life.")
                .arg(maxCellWidth));
    }
    const HeightMap map = m_map->scaledTo(plan.world.size);
    const std::int64_t white = std::llround(plan.white / plan.world.cell * columnWidth);
    return generateColumns(plan.world.size, [&](Point place, ColumnBuilder &builder) {
        if (!plan.lowest) {
            builder.put({0, map.heightAt(place, white), plan.material});
        } else if (map.hasData(place)) {
            const double share =
                (static_cast<double>(map.heightAt(place, highest)) / highest - range.lowest)
                / std::max(range.highest - range.lowest, 1e-12);
            const double metres = std::lerp(*plan.lowest, plan.white, std::clamp(share, 0.0, 1.0));
            builder.put({0, std::max(plan.world.heightOf(metres), 1), plan.material});
        }
    });
}

ColumnTiles GroundSource::castMesh(const ImportPlan &plan, Warnings &warnings,
                                   const Progress &progress) const
{
    const auto &[size, cell, materials, objects, weather] = plan.world;
    const Bounds bounds = m_mesh.bounds();
    checkHeight(bounds.extent().y, plan.world);
    Mesh mesh = m_mesh;
    const bool isLandscape = isSheet(mesh);
    warnings += isLandscape
                    ? Warnings{Tr::tr(
                          "The mesh has no underside, so it is filled down to its lowest point.")}
                    : makeSolid(mesh);
    if (const Size whole = sizeFor(cell); whole.width > size.width || whole.height > size.height)
        warnings.append(Tr::tr("The mesh is wider than the scene, and is cut off at the edges."));

    if (const Size whole = sizeFor(cell); std::max(whole.width, whole.height) < 8)
        warnings.append(Tr::tr("The mesh is only a few columns wide."));
    const glm::dvec3 base(bounds.centre().x, bounds.low.y, bounds.centre().z);
    std::vector<glm::dvec3> points(mesh.points.size());
    std::ranges::transform(mesh.points, points.begin(), [&](glm::dvec3 point) {
        return (point - base) / plan.world.cell * glm::dvec3(1, columnWidth, 1)
               + glm::dvec3(plan.world.size.width, 0, plan.world.size.height) / 2.0;
    });
    Ground ground{ColumnTiles(size)};
    std::vector<HeightSpan> column;
    bool hasAny = false;
    // The mesh is cast in bands of rows, which bounds the memory that the hits take.
    constexpr int bandRows = 256;
    for (int row = 0; row < size.height; row += bandRows) {
        progress.report(static_cast<double>(row) / size.height);
        const ColumnCast cast(points, mesh.triangles,
                              Box{{0, row}, {size.width, bandRows}} & ground.area(),
                              isLandscape ? ColumnCast::Fill::Beneath : ColumnCast::Fill::Inside);
        cast.area().forEach([&](Point place) {
            column.clear();
            for (const auto &[bottom, top] : cast.at(place))
                column.push_back({bottom, top, plan.material});
            hasAny = hasAny || !column.empty();
            if (!column.empty())
                ground.set(place, column);
        });
    }
    if (!hasAny)
        throw Error(Tr::tr("the mesh is flat, or too thin to fill any column of %1 m").arg(cell));
    return ground.publish();
}

ShapePointer importShape(const QString &path, std::span<const ShapePointer> taken,
                         Warnings &warnings)
{
    Mesh mesh = readMesh(path, readFile, Placement::AtOrigin);
    warnings += makeSolid(mesh);
    const Bounds bounds = mesh.bounds();
    for (glm::vec3 &point : mesh.points)
        point -= glm::vec3(bounds.centre().x, bounds.low.y, bounds.centre().z);
    const QString id = meshIdFor(path, [&](const QString &each) {
        const std::string name = each.toStdString();
        return findStockShape(name) || std::ranges::any_of(taken, [&](const ShapePointer &shape) {
                   return shape->name == name;
               });
    });
    return std::make_shared<Shape>(id.toStdString(), std::move(mesh));
}

} // namespace silt::terrain
