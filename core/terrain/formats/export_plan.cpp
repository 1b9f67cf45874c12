#include "core/terrain/formats/export_plan.h"

#include "core/io/tr.h"

#include <QFileInfo>

namespace silt::terrain {
namespace {

constexpr std::array<Spelling<Style>, 3> styleSpellings{
    {{Style::Smooth, "smooth"}, {Style::Blocks, "blocks"}, {Style::Dots, "dots"}}};

ExportPlan::View viewOf(const OptionValues &options, Size size)
{
    Look look{.style = options.choice("view", styleSpellings, Style::Smooth), .subdivision = 1};
    if (const std::optional<double> share = options.number("cut", 0, 1))
        look.cut = Cut{.share = *share};
    Perspective perspective{.viewport = size};
    perspective.yaw =
        static_cast<float>(options.number("yaw", -360, 360).value_or(perspective.yaw));
    perspective.pitch = static_cast<float>(
        options.number("pitch", 0, Perspective::maxPitch).value_or(perspective.pitch));
    return {look, perspective};
}

} // namespace

ExportPlan ExportPlan::of(const OptionValues &options, const QString &path, const WorldSetup &world)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const bool isView = suffix == "png" && options.has("view");
    const bool isHeightMap = (suffix == "png" && !isView) || suffix == "r16";
    const bool isMesh = suffix == "obj" || suffix == "gltf" || suffix == "glb";
    options.allowOnlyIf(isHeightMap, {"height"});
    options.allowOnlyIf(isHeightMap || isView, {"size"});
    options.allowOnlyIf(isMesh, {"step", "top", "triangles"});
    options.allowOnlyIf(isHeightMap || isMesh, {"normals", "texture", "masks"});
    options.allowOnlyIf(isView, {"view", "yaw", "pitch", "cut"});
    ExportPlan plan{.white = options.number("height", world.metresOf(1), world.metresOf(highest)),
                    .size = options.size("size"),
                    .stride = static_cast<int>(options.integer("step", 1, maxSide).value_or(1)),
                    .isTopAlone = options.has("top"),
                    .triangles = options.integer("triangles", minTriangles, maxTriangles),
                    .hasNormalMap = options.has("normals"),
                    .hasColourMap = options.has("texture"),
                    .hasMasks = options.has("masks")};
    if (plan.size && std::max(plan.size->width, plan.size->height) > maxPictureSide)
        options.fail("size", Tr::tr("at most %1 pixels a side").arg(maxPictureSide));
    if (isView)
        plan.view = viewOf(options, plan.size.value_or(Size{1280, 720}));
    return plan;
}

std::vector<Option> exportOptions()
{
    return {
        {"height", "METRES",
         Tr::tr("Terrain: the height that is white in a height map. The default is the highest.")},
        {"step", "N", Tr::tr("Terrain: make the mesh from every Nth column.")},
        {"top", {}, Tr::tr("Terrain: make a mesh of the top surface alone.")},
        {"triangles", "N", Tr::tr("Terrain: reduce the mesh to at most that many.")},
        {"normals", {}},
        {"texture", {}, Tr::tr("Terrain: also write the ground's colours, as NAME-texture.png.")},
        {"masks", {}, Tr::tr("Terrain: also write a mask for each material, as NAME-mask-ID.png.")},
        {"view", "STYLE",
         Tr::tr("Terrain: smooth, blocks or dots, for a picture rather than a height map.")},
        {"size", "WxH", Tr::tr("Terrain: of that picture, or of a height map.")},
        {"yaw", "DEGREES", Tr::tr("How far round a picture is seen from.")},
        {"pitch", "DEGREES", Tr::tr("How far above a picture is seen from.")},
        {"cut", "SHARE", Tr::tr("Terrain: cut it open this far along Z, from 0 to 1.")}};
}

} // namespace silt::terrain
