#include "core/clouds/formats/cloud_export.h"

#include "core/clouds/design/cloud_setup.h"
#include "core/clouds/engine/world.h"
#include "core/clouds/formats/picture/pictures.h"
#include "core/clouds/formats/picture/surface.h"
#include "core/formats/mesh_writer.h"
#include "core/formats/picture_file.h"
#include "core/io/file_writer.h"
#include "core/io/files.h"

#include <QFileInfo>
#include <QPainter>
#include <charconv>

namespace silt::clouds {
namespace {

constexpr std::array<Spelling<Style>, 2> styleSpellings{
    {{Style::Surface, "surface"}, {Style::Particles, "particles"}}};

void forEachFrame(const CloudSnapshot &start, const ExportPlan &plan, const Progress &progress,
                  const std::function<void(int, const CloudSnapshot &)> &visit)
{
    World world(start.setup, start.state);
    const int frames = plan.frames.value_or(1);
    for (int frame = 0; frame < frames; ++frame) {
        for (int tick = 0; frame > 0 && tick < plan.ticksAFrame; ++tick) {
            progress.report(static_cast<double>(frame) / frames);
            world.step();
        }
        visit(frame, {world.setup(), world.state()});
    }
}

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

/// Returns the part of the room that the particles occupy in any frame, in stage units. Without
/// particles it returns the whole room.
Bounds boundsOfAll(const CloudSnapshot &start, const ExportPlan &plan, const Progress &progress)
{
    const Bounds room = roomBoundsOf(start.setup.settings);
    const glm::mat4 toStage = stageMatrixOf(start.setup.settings);
    Bounds all;
    forEachFrame(start, plan, progress, [&](int, const CloudSnapshot &world) {
        for (std::size_t type = 0; type < world.state.groups.size(); ++type) {
            const ParticleGroup &group = world.state.groups[type];
            const float margin = static_cast<float>(std::max(world.setup.types[type].radius,
                                                             world.setup.appearance.cell))
                                 * toStage[0][0];
            for (std::size_t index = 0; index < group.size(); ++index) {
                const glm::vec3 place = glm::clamp(
                    glm::vec3(toStage * glm::vec4(group.places[index], 1)), room.low, room.high);
                all.include(place - margin);
                all.include(place + margin);
            }
        }
    });
    return all.low.x <= all.high.x ? all : room;
}

QImage sheetOf(const CloudSnapshot &start, const ExportPlan &plan, const Progress &progress)
{
    Perspective perspective{
        .yaw = plan.yaw, .pitch = plan.pitch, .viewport = plan.size.value_or(Size{64, 64})};
    const Size size = perspective.viewport;
    const int columns = qCeil(std::sqrt(plan.frames.value_or(1)));
    const Size whole{columns * size.width,
                     divideRoundingUp(plan.frames.value_or(1), columns) * size.height};
    if (whole.area() > maxPixels)
        throw Error(
            Tr::tr("a sheet of %1×%2 pixels is too large").arg(whole.width).arg(whole.height));
    perspective.frame(boundsOfAll(start, plan, progress.part(0, 0.4)));
    QImage sheet(whole.width, whole.height, QImage::Format_ARGB32);
    if (sheet.isNull())
        throw std::bad_alloc();
    sheet.fill(0);
    QPainter painter(&sheet);
    forEachFrame(start, plan, progress.part(0.4, 1), [&](int frame, const CloudSnapshot &world) {
        painter.drawImage(frame % columns * size.width, frame / columns * size.height,
                          spriteOf(particleInstancesOf(world, plan.style), perspective,
                                   world.setup.appearance.hasOutline));
    });
    return sheet;
}

QImage viewOf(const CloudSnapshot &world, const ExportPlan &plan)
{
    Perspective perspective{
        .yaw = plan.yaw, .pitch = plan.pitch, .viewport = plan.size.value_or(Size{1280, 720})};
    perspective.frame(roomBoundsOf(world.setup.settings));
    return clouds::viewOf(world, plan.style, perspective);
}

} // namespace

ExportPlan ExportPlan::of(const OptionValues &options, const QString &path)
{
    const bool isPicture = path.endsWith(".png", Qt::CaseInsensitive);
    for (const auto &[name, applies] : {std::pair("every", options.has("frames")),
                                        {"view", isPicture},
                                        {"size", isPicture},
                                        {"yaw", isPicture},
                                        {"pitch", isPicture}}) {
        if (options.has(name) && !applies)
            throw UsageError(Tr::tr("--%1 does not apply to this export").arg(name));
    }
    ExportPlan plan;
    plan.frames = options.integer("frames", 1, maxFrames);
    plan.ticksAFrame =
        static_cast<int>(options.integer("every", 1, maxFrames).value_or(plan.ticksAFrame));
    plan.size = options.size("size");
    if (plan.size && std::max(plan.size->width, plan.size->height) > maxSide)
        options.fail("size", Tr::tr("at most %1 pixels a side").arg(maxSide));
    plan.yaw = static_cast<float>(options.number("yaw", -360, 360).value_or(plan.yaw));
    plan.pitch =
        static_cast<float>(options.number("pitch", 0, Perspective::maxPitch).value_or(plan.pitch));
    plan.style = options.choice("view", styleSpellings, plan.style);
    return plan;
}

std::vector<Option> exportOptions()
{
    return {{"frames", "N",
             Tr::tr("Clouds: play on, and write a sprite sheet or a numbered sequence.")},
            {"every", "TICKS",
             Tr::tr("Clouds: the time between those frames. The default is %1.")
                 .arg(ExportPlan().ticksAFrame)},
            {"view", "STYLE", Tr::tr("Clouds: surface or particles.")},
            {"size", "WxH", Tr::tr("Clouds: of the picture, or of each sprite.")},
            {"yaw", "DEGREES"},
            {"pitch", "DEGREES"}};
}

Warnings exportClouds(const CloudSnapshot &world, const QString &path, const ExportPlan &plan,
                      const Progress &progress)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    Warnings warnings;
    FileWriter writer;
    const auto writeFrame = [&](int frame, const CloudSnapshot &now) {
        const std::optional<QByteArray> bytes =
            suffix == "csv" ? encodeTable(now) : encodeSurface(now, suffix, warnings);
        const QString framePath = pathOfFrame(path, frame);
        if (bytes && plan.frames) {
            writer.addSideFile(framePath, *bytes, isFrameBySilt);
        } else if (bytes) {
            writer.add(path, *bytes);
        } else if (plan.frames) {
            // An earlier export's file would otherwise pass for this frame.
            if (writer.mayAddSideFile(framePath, isFrameBySilt))
                writer.remove(framePath);
            warnings.append(Tr::tr("Frames without a surface have no file."));
        } else {
            throw Error(Tr::tr("there is no surface at this tick"));
        }
        if (const QFileInfo next(pathOfFrame(path, frame + 1));
            frame + 1 == plan.frames && next.exists())
            warnings.append(Tr::tr("%1 and any after it are left from an earlier export.")
                                .arg(next.fileName()));
    };
    withErrorContext(path, [&] {
        if (suffix == "png")
            writer.add(path, encodePng(plan.frames ? sheetOf(world, plan, progress)
                                                   : viewOf(world, plan)));
        else if (QStringList{"csv", "obj", "ply", "gltf", "glb"}.contains(suffix))
            forEachFrame(world, plan, progress, writeFrame);
        else
            throw Error(Tr::tr("clouds export to a .png, .csv, .obj, .ply, .gltf or .glb file"));
    });
    writer.commit();
    warnings.removeDuplicates();
    return warnings;
}

} // namespace silt::clouds
