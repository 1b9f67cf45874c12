#include "core/terrain/formats/terrain_import.h"

#include "core/formats/mesh_reader.h"
#include "core/mesh/repair.h"
#include "core/scene/files.h"
#include "core/terrain/design/shapes.h"
#include "core/terrain/design/terrain_layer.h"
#include "core/terrain/design/terrain_setup.h"

#include "core/scene/naming.h"
#include <QFileInfo>
#include <QRegularExpression>

namespace silt::terrain {
namespace {

/// The nearest of 1, 2, 5, 10, 20 and so on that is no smaller.
double roundedUp(double value)
{
    const double decade = std::pow(10, std::floor(std::log10(value)));
    for (const double factor : {1, 2, 5}) {
        if (value <= factor * decade)
            return factor * decade;
    }
    return 10 * decade;
}

} // namespace

GroundSource::GroundSource(const QString &path)
{
    if (isMeshPath(path))
        m_mesh = readMesh(path, readFile);
    else
        m_map.emplace(readFile(path));
}

double GroundSource::suggestedCell() const
{
    constexpr double columnsAcross = 320;
    const glm::dvec3 extent = m_mesh.bounds().extent();
    const double cell =
        m_map ? m_map->notedCell().value_or(0.02)
              : roundedUp(std::max({extent.x, extent.z, narrowestCell}) / columnsAcross);
    return std::clamp(cell, narrowestCell, widestCell);
}

Size GroundSource::sizeFor(double cell) const
{
    if (m_map)
        return m_map->size();
    // Less a little, as a float's 1 may be 1.0000001.
    const glm::ivec3 columns =
        glm::clamp(glm::ceil(glm::dvec3(m_mesh.bounds().extent()) / cell - 0.01), 1.0, 1e9);
    return {columns.x, columns.z};
}

double GroundSource::suggestedWhite(const WorldSetup &world) const
{
    const double share = m_map ? std::max(m_map->brightest(), 0.001) : 1;
    const double usual =
        roundedUp(std::max(world.size.width, world.size.height) * world.cell / 10 / share);
    return std::min(m_map ? m_map->notedWhite().value_or(usual) : usual, world.metresOf(highest));
}

ContentPointer GroundSource::convert(const ImportPlan &plan, Warnings &warnings,
                                     const Progress &progress) const
{
    checkSize(plan.world.size);
    if (!m_map)
        return std::make_shared<TerrainLayer>(castMesh(plan, warnings, progress));
    checkHeight(plan.white, plan.world);
    if (!m_map->isGrey())
        warnings.append(Tr::tr("The picture is in colour, so its brightness is taken for height."));
    const HeightMap map = m_map->scaledTo(plan.world.size);
    const Height white = plan.world.heightOf(plan.white);
    progress.report(0.5);
    return std::make_shared<TerrainLayer>(
        generateColumns(plan.world.size, [&](Point place, Stack &stack) {
            stack.put({0, map.heightAt(place, white), plan.material});
        }));
}

ColumnTiles GroundSource::castMesh(const ImportPlan &plan, Warnings &warnings,
                                   const Progress &progress) const
{
    const auto &[size, cell, materials, objects] = plan.world;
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
    // In bands, which bounds the memory that the hits take.
    constexpr int bandRows = 256;
    for (int row = 0; row < size.height; row += bandRows) {
        progress.report(static_cast<double>(row) / size.height);
        const Cast cast(points, mesh.triangles,
                        Box{{0, row}, {size.width, bandRows}} & ground.area(),
                        isLandscape ? Cast::Fill::Beneath : Cast::Fill::Inside);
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
    Mesh mesh = readMesh(path, readFile);
    warnings += makeSolid(mesh);
    const Bounds bounds = mesh.bounds();
    for (glm::vec3 &point : mesh.points)
        point -= glm::vec3(bounds.centre().x, bounds.low.y, bounds.centre().z);
    static const QRegularExpression unfit("^[^a-z]+|[^a-z0-9_-]");
    const QString stem = QFileInfo(path).completeBaseName().toLower().remove(unfit).left(48);

    const QString id = unusedName(
        stem.isEmpty() ? "mesh" : stem,
        [&](const QString &each) {
            const std::string name = each.toStdString();
            return findStockShape(name)
                   || std::ranges::any_of(
                       taken, [&](const ShapePointer &shape) { return shape->name == name; });
        },
        "-");
    return std::make_shared<Shape>(id.toStdString(), std::move(mesh));
}

} // namespace silt::terrain
