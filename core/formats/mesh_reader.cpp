#include "core/formats/mesh_reader.h"

#include "core/formats/meshes/readers.h"
#include "core/io/error.h"
#include "core/io/naming.h"
#include "core/mesh/orientation.h"
#include "core/mesh/repair.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace silt {
namespace {

/// The time to triangulate a concave face grows with the square of its number of corners.
constexpr std::uint32_t maxFaceCorners = 10'000;
constexpr double maxCoordinate = 1e9;

Polygons readPolygons(const QString &name, const FileSource &source)
{
    const QFileInfo file(name);
    const QString suffix = file.suffix().toLower();
    if (!isMeshPath(name))
        throw Error(Tr::tr("a mesh has to be an OBJ, STL, PLY or glTF file"));
    const QByteArray bytes = source(name);
    if (suffix == "obj")
        return readObj(bytes);
    if (suffix == "stl")
        return readStl(bytes);
    if (suffix == "ply")
        return readPly(bytes);
    return readGltf(bytes, [&](const QString &wanted) {
        return source(QDir::cleanPath(file.dir().filePath(wanted)));
    });
}

void checkPolygons(const Polygons &polygons)
{
    checkTriangleCount(polygons.triangleCount());
    if (polygons.sizes.empty() && !polygons.points.empty())
        throw Error(Tr::tr("it has no triangles, only points or lines"));
    if (std::ranges::any_of(polygons.sizes, [](auto size) { return size > maxFaceCorners; }))
        throw Error(Tr::tr("a face has more than the limit of %1 corners").arg(maxFaceCorners));
    for (const std::uint32_t corner : polygons.corners) {
        if (corner >= polygons.points.size())
            throw Error(Tr::tr("a face names a point beyond the %1 that there are")
                            .arg(polygons.points.size()));
        const glm::dvec3 distance = glm::abs(polygons.points[corner]);
        if (!(distance.x + distance.y + distance.z < maxCoordinate))
            throw Error(Tr::tr("one of its points is not a number, or is absurdly far away"));
    }
}

/// Returns the point within the polygons' bounds that is nearest to the origin.
glm::dvec3 nearestToOrigin(const Polygons &polygons)
{
    glm::dvec3 low(maxCoordinate);
    glm::dvec3 high(-maxCoordinate);
    for (const std::uint32_t corner : polygons.corners) {
        low = glm::min(low, polygons.points[corner]);
        high = glm::max(high, polygons.points[corner]);
    }
    return glm::clamp(glm::dvec3(0), low, high);
}

} // namespace

void checkTriangleCount(std::size_t count)
{
    if (count > maxTriangles)
        throw Error(Tr::tr("it has more than the limit of %1 million triangles")
                        .arg(maxTriangles / 1'000'000));
}

void refuseDamagedMesh()
{
    throw Error(Tr::tr("the mesh is damaged or cut short"));
}

QStringList meshSuffixes()
{
    return {"obj", "stl", "ply", "gltf", "glb"};
}

bool isMeshPath(const QString &path)
{
    return meshSuffixes().contains(QFileInfo(path).suffix().toLower());
}

Mesh readMesh(const QString &name, const FileSource &source, Placement placement)
{
    const Polygons polygons = readPolygons(name, source);
    checkPolygons(polygons);
    Mesh mesh = welded(triangulated(
        polygons, placement == Placement::AtOrigin ? nearestToOrigin(polygons) : glm::dvec3()));
    closeCracks(mesh);
    if (mesh.triangles.empty())
        throw Error(Tr::tr("it has no triangles"));
    return mesh;
}

QString meshIdFor(const QString &path, const std::function<bool(const QString &)> &isTaken)
{
    static const QRegularExpression unfit("^[^a-z]+|[^a-z0-9_-]");
    const QString stem = QFileInfo(path).completeBaseName().toLower().remove(unfit).left(48);
    return unusedName(stem.isEmpty() ? "mesh" : stem, isTaken, "-");
}

QStringList makeSolid(Mesh &mesh)
{
    orientFaces(mesh);
    const int holes = closeHoles(mesh);
    if (mesh.volume() < 0)
        mesh.turnInsideOut();
    // Welding again makes the mesh the same as it will be when read back from a file.
    mesh = welded(mesh);
    if (!isSolid(mesh))
        throw Error(Tr::tr(
            "the mesh is flat, or made of flat pieces, and encloses nothing; give it a thickness"));
    if (holes == 0)
        return {};
    return {Tr::tr("The mesh was open, so %n hole(s) in it had to be covered.", nullptr, holes)};
}

} // namespace silt
