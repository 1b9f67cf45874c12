#include "core/clouds/formats/cloud_export.h"

#include "core/clouds/formats/picture/surface.h"
#include "core/clouds/formats/sprites/frames.h"
#include "core/clouds/formats/sprites/sprite_files.h"
#include "core/formats/mesh_writer.h"
#include "core/formats/picture_file.h"
#include "core/io/file_writer.h"
#include "core/io/files.h"

#include <QFileInfo>
#include <charconv>

namespace silt::clouds {
namespace {

constexpr auto tableHeadings = "id,type,x,y,z,velocity_x,velocity_y,velocity_z\n";

bool isFrameBySilt(const QByteArray &bytes)
{
    return bytes.startsWith(tableHeadings) || isMeshBySilt(bytes);
}

QByteArray encodeTable(const CloudSnapshot &world)
{
    QByteArray text = tableHeadings;
    for (std::size_t type = 0; type < world.state.groups.size(); ++type) {
        for (std::size_t index = 0; index < world.state.groups[type].size(); ++index) {
            const auto [place, velocity, age, id] = world.state.groups[type][index];
            text += QByteArray::number(id) + ',' + world.setup.types[type].id.c_str();
            for (const float value :
                 {place.x, place.y, place.z, velocity.x, velocity.y, velocity.z}) {
                std::array<char, 32> digits{','};
                text.append(digits.data(),
                            std::to_chars(&digits[1], &digits.back(), value).ptr - digits.data());
            }
            text += '\n';
        }
    }
    return text;
}

/// Returns nothing if the world has no surface.
std::optional<QByteArray> encodeSurface(const CloudSnapshot &world, const QString &suffix,
                                        Warnings &warnings)
{
    const auto [model, cell] = surfaceOf(world);
    if (cell != world.setup.appearance.cell)
        warnings.append(Tr::tr("The surface is coarser than the scene asks for, which would have "
                               "been too much work."));
    if (model.triangles.empty())
        return std::nullopt;
    if (suffix == "obj" || suffix == "ply")
        return suffix == "obj" ? encodeObj(model) : encodePly(model);
    return suffix == "gltf" ? encodeGltf(model) : encodeGlb(model);
}

void addPicture(const CloudSnapshot &world, const QString &path, const ExportPlan &plan,
                const Progress &progress, FileWriter &writer)
{
    const SpriteSetup &sprite = plan.sprite;
    if (!plan.isAnimated) {
        Perspective perspective{.yaw = static_cast<float>(sprite.camera.yaw),
                                .pitch = static_cast<float>(sprite.camera.pitch),
                                .viewport = sprite.size};
        perspective.frame(roomBoundsOf(world.setup.settings));
        writer.add(path, encodePng(viewOf(world, plan.style, perspective)));
        return;
    }
    writer.check(path);
    const bool isGif = path.endsWith(".gif", Qt::CaseInsensitive);
    if (isGif)
        checkFitsGif(sprite);
    Footage footage(world, sprite.timing, plan.style);
    const Animation animation = Animation::of(footage, sprite, progress);
    if (isGif)
        writer.add(path, encodeGif(animation));
    else
        addSheet(animation, path, writer);
}

} // namespace

Warnings exportClouds(const CloudSnapshot &world, const QString &path, const ExportPlan &plan,
                      const Progress &progress)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const int frames = plan.isAnimated ? plan.sprite.timing.frames : 1;
    Warnings warnings;
    FileWriter writer;
    const auto writeFrame = [&](int frame, const CloudSnapshot &now) {
        const std::optional<QByteArray> bytes =
            suffix == "csv" ? encodeTable(now) : encodeSurface(now, suffix, warnings);
        const QString framePath = pathOfFrame(path, frame);
        if (bytes && plan.isAnimated) {
            writer.addSideFile(framePath, *bytes, isFrameBySilt);
        } else if (bytes) {
            writer.add(path, *bytes);
        } else if (plan.isAnimated) {
            // An earlier export's file would otherwise pass for this frame.
            if (writer.mayAddSideFile(framePath, isFrameBySilt))
                writer.remove(framePath);
            warnings.append(Tr::tr("Frames without a surface have no file."));
        } else {
            throw Error(Tr::tr("there is no surface at this tick"));
        }
        if (const QFileInfo next(pathOfFrame(path, frame + 1));
            plan.isAnimated && frame + 1 == frames && next.exists())
            warnings.append(Tr::tr("%1 and any after it are left from an earlier export.")
                                .arg(next.fileName()));
    };
    withErrorContext(path, [&] {
        if (suffix == "png" || suffix == "gif")
            addPicture(world, path, plan, progress, writer);
        else if (QStringList{"csv", "obj", "ply", "gltf", "glb"}.contains(suffix))
            forEachFrame(world, plan.sprite.timing, frames, progress, writeFrame);
        else
            throw Error(
                Tr::tr("clouds export to a .png, .gif, .csv, .obj, .ply, .gltf or .glb file"));
    });
    writer.commit();
    warnings.removeDuplicates();
    return warnings;
}

} // namespace silt::clouds
