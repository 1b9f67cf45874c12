#include "core/clouds/formats/sprites/sprite_files.h"

#include "core/formats/gif_writer.h"
#include "core/formats/palette.h"
#include "core/formats/signed_png.h"
#include "core/io/json.h"
#include "core/io/tr.h"

#include <QDir>
#include <QPainter>

namespace silt::clouds {
namespace {

QPoint cornerOf(int index, const SpriteSetup &sprite)
{
    const int columns = layoutOf(sprite).width;
    return {index % columns * sprite.size.width, index / columns * sprite.size.height};
}

QImage sheetOf(std::span<const QImage> pictures, const SpriteSetup &sprite, QRgb ground)
{
    const Size layout = layoutOf(sprite);
    QImage sheet =
        blankPicture({layout.width * sprite.size.width, layout.height * sprite.size.height});
    sheet.fill(ground);
    QPainter painter(&sheet);
    for (int index = 0; const QImage &picture : pictures)
        painter.drawImage(cornerOf(index++, sprite), picture);
    return sheet;
}

/// This is the JSON array of Aseprite's Export Sprite Sheet. Frames are named by their number,
/// which Phaser needs.
QByteArray atlasOf(const SpriteSetup &sprite, const QFileInfo &file, QSize sheet)
{
    const auto sizeOf = [](int width, int height) {
        return Json::object({{"w", width}, {"h", height}});
    };
    const auto boxAt = [&](QPoint corner) {
        return Json::object({{"x", corner.x()},
                             {"y", corner.y()},
                             {"w", sprite.size.width},
                             {"h", sprite.size.height}});
    };
    const int count = sprite.timing.frames;
    Json frames = Json::list();
    for (int index = 0; index < count * sprite.directions; ++index)
        frames.append(Json::object(
            {{"filename", QString::number(index)},
             {"frame", boxAt(cornerOf(index, sprite))},
             {"rotated", false},
             {"trimmed", false},
             {"spriteSourceSize", boxAt({})},
             {"sourceSize", sizeOf(sprite.size.width, sprite.size.height)},
             {"duration", qRound(1000.0 * sprite.timing.ticksAFrame / ticksPerSecond)}}));
    Json tags = Json::list();
    for (int direction = 0; direction < sprite.directions; ++direction) {
        const QString ending = '-' + QString::number(qRound(360.0 * direction / sprite.directions));
        Json tag = Json::object(
            {{"name", file.completeBaseName() + (sprite.directions > 1 ? ending : QString())},
             {"from", direction * count},
             {"to", (direction + 1) * count - 1},
             {"direction", "forward"},
             {"color", "#000000ff"}});
        if (!sprite.timing.isLoop)
            tag.add("repeat", "1");
        tags.append(std::move(tag));
    }
    const Json meta = Json::object({{"app", "Silt"},
                                    {"version", "1.3"},
                                    {"image", file.fileName()},
                                    {"format", "RGBA8888"},
                                    {"size", sizeOf(sheet.width(), sheet.height())},
                                    {"scale", "1"},
                                    {"frameTags", tags},
                                    {"layers", Json::list()},
                                    {"slices", Json::list()}});
    return Json::object({{"frames", frames}, {"meta", meta}}).toText();
}

bool isAtlasBySilt(const QByteArray &bytes)
{
    return bytes.contains(R"("app": "Silt")");
}

} // namespace

void addSheet(const Animation &animation, const QString &path, FileWriter &writer)
{
    const SpriteSetup &sprite = animation.sprite;
    const QFileInfo file(path);
    const QString stem = file.dir().filePath(file.completeBaseName());
    const QImage sheet = sheetOf(animation.pictures, sprite, 0);
    writer.add(path, encodePng(sheet));
    // A flat ground keeps a filtered edge from tilting toward a corner.
    if (sprite.hasNormalMap)
        writer.addSideFile(stem + "-normals.png",
                           encodeSignedPng(sheetOf(animation.normals, sprite, qRgb(128, 128, 255))),
                           isSignedPng);
    if (sprite.hasAtlas)
        writer.addSideFile(stem + ".json", atlasOf(sprite, file, sheet.size()), isAtlasBySilt);
}

void checkFitsGif(const SpriteSetup &sprite)
{
    if (sprite.size.width * sprite.directions > UINT16_MAX)
        throw Error(Tr::tr("a GIF is at most %1 pixels wide").arg(UINT16_MAX));
    if (sprite.timing.ticksAFrame < 2)
        throw Error(Tr::tr("the frames of a GIF have to be at least 2 ticks apart"));
}

QByteArray encodeGif(const Animation &animation)
{
    const SpriteSetup &sprite = animation.sprite;
    const Box all{{}, {sprite.size.width * sprite.directions, sprite.size.height}};
    const std::vector<Rgb> palette = bestColoursFor(animation.pictures, GifFrame::clear);
    GifWriter writer(all.size, GifWriter::Beneath::Nothing,
                     double{ticksPerSecond} / sprite.timing.ticksAFrame);
    QByteArray bytes;
    for (int frame = 0; frame < sprite.timing.frames; ++frame) {
        std::vector<std::uint8_t> pixels;
        all.forEach([&](Point place) {
            const int direction = place.x / sprite.size.width;
            const std::optional<Rgb> colour =
                colourAt(animation.pictures[direction * sprite.timing.frames + frame],
                         {place.x % sprite.size.width, place.y});
            pixels.push_back(colour ? positionOfNearest(palette, *colour) : GifFrame::clear);
        });
        bytes += writer.add({std::move(pixels), palette});
    }
    return bytes + writer.finish();
}

} // namespace silt::clouds
