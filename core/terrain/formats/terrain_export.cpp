#include "core/terrain/formats/terrain_export.h"

#include "core/formats/mesh_writer.h"
#include "core/formats/picture_file.h"
#include "core/io/file_writer.h"
#include "core/terrain/formats/height_map.h"
#include "core/terrain/formats/picture/pictures.h"
#include "core/terrain/formats/picture/surface.h"

#include <QFileInfo>

namespace silt::terrain {
namespace {

/// This limit keeps an exported OBJ file small enough for Silt to read back.
constexpr std::int64_t maxMeshColumns = std::int64_t{1200} * 1200;
constexpr int maxPictureSide = 4096;

constexpr std::array<Spelling<Style>, 3> styleSpellings{
    {{Style::Smooth, "smooth"}, {Style::Blocks, "blocks"}, {Style::Dots, "dots"}}};

QByteArray encodeView(const TerrainSnapshot &world, const OptionValues &options)
{
    Look look{.style = options.choice("view", styleSpellings, Style::Smooth), .subdivision = 1};
    if (const std::optional<double> share = options.number("cut", 0, 1))
        look.cut = Cut{.share = *share};
    Perspective perspective{.viewport = options.size("size").value_or(Size{1280, 720})};
    if (std::max(perspective.viewport.width, perspective.viewport.height) > maxPictureSide)
        options.fail("size", Tr::tr("at most %1 pixels a side").arg(maxPictureSide));
    perspective.yaw =
        static_cast<float>(options.number("yaw", -360, 360).value_or(perspective.yaw));
    perspective.pitch = static_cast<float>(
        options.number("pitch", 0, Perspective::maxPitch).value_or(perspective.pitch));
    perspective.frame(boundsOf(world));
    return encodePng(pictureOf(world, look, perspective));
}

Model meshOf(const TerrainSnapshot &world, const OptionValues &options, Warnings &warnings)
{
    const Size size = world.setup.size;
    int stride = static_cast<int>(options.integer("step", 1, maxSide).value_or(1));
    const int wanted = stride;
    while (size.area() / stride / stride > maxMeshColumns)
        ++stride;
    if (stride != wanted)
        warnings.append(
            Tr::tr("The terrain is too large for one mesh, which has one column in %1 each way.")
                .arg(stride));
    Model model = closedSurfaceOf(world, stride);
    if (model.triangles.empty())
        throw Error(Tr::tr("the terrain is empty, so it has no surface"));
    return model;
}

} // namespace

std::vector<Option> exportOptions()
{
    return {
        {"height", "METRES",
         Tr::tr("Terrain: the height that is white in a height map. The default is the highest.")},
        {"step", "N", Tr::tr("Terrain: make the mesh from every Nth column.")},
        {"view", "STYLE",
         Tr::tr("Terrain: smooth, blocks or dots, for a picture rather than a height map.")},
        {"size", "WxH", Tr::tr("Terrain: that picture's size.")},
        {"yaw", "DEGREES", Tr::tr("How far round a picture is seen from.")},
        {"pitch", "DEGREES", Tr::tr("How far above a picture is seen from.")},
        {"cut", "SHARE", Tr::tr("Terrain: cut it open this far along Z, from 0 to 1.")}};
}

Warnings exportTerrain(const TerrainSnapshot &world, const QString &path,
                       const OptionValues &options)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const bool isView = suffix == "png" && options.has("view");
    const bool isMesh = suffix == "obj" || suffix == "gltf" || suffix == "glb";
    for (const auto &[name, applies] : {std::pair("height", suffix == "png" && !isView),
                                        {"step", isMesh},
                                        {"view", isView},
                                        {"size", isView},
                                        {"yaw", isView},
                                        {"pitch", isView},
                                        {"cut", isView}}) {
        if (options.has(name) && !applies)
            throw UsageError(Tr::tr("--%1 does not apply to this export").arg(name));
    }
    Warnings warnings;
    const auto encode = [&] {
        if (isView)
            return encodeView(world, options);
        if (suffix == "csv")
            return encodeHeightTable(world);
        if (suffix == "png") {
            const std::optional<double> white =
                options.number("height", world.setup.metresOf(1), world.setup.metresOf(highest));
            if (white && topmostOf(world.state.tiles) > world.setup.heightOf(*white))
                warnings.append(Tr::tr("Whatever is higher than %1 m is cut off.").arg(*white));
            return encodeHeightMap(world, white);
        }
        if (!isMesh)
            throw Error(Tr::tr("terrain exports to a .png, .csv, .obj, .gltf or .glb file"));
        const Model model = meshOf(world, options, warnings);
        if (suffix == "obj")
            return encodeObj(model);
        return suffix == "gltf" ? encodeGltf(model) : encodeGlb(model);
    };
    writeOutput(path, withErrorContext(path, encode));
    return warnings;
}

} // namespace silt::terrain
