#include "core/clouds/formats/export_plan.h"

#include "core/clouds/design/limits.h"
#include "core/formats/palette.h"
#include "core/io/files.h"

#include <QFileInfo>

namespace silt::clouds {
namespace {

constexpr std::array<Spelling<Style>, 2> styleSpellings{
    {{Style::Surface, "surface"}, {Style::Particles, "particles"}}};

std::optional<int> wholeOf(const OptionValues &options, const QString &name, Range range)
{
    return options.integer(name, qRound(range.lowest), qRound(range.highest));
}

void readColours(const OptionValues &options, SpriteSetup &sprite)
{
    const std::optional<QString> text = options.text("colours");
    if (!text)
        return;
    bool isNumber = false;
    static_cast<void>(text->toDouble(&isNumber));
    sprite.palette.clear();
    if (isNumber)
        sprite.colours = wholeOf(options, "colours", limits::colours);
    else
        sprite.palette = withErrorContext(*text, [&] { return decodePalette(readFile(*text)); });
}

void readSprite(const OptionValues &options, SpriteSetup &sprite)
{
    const auto read = [&](const char *name, int &value, Range range) {
        value = wholeOf(options, name, range).value_or(value);
    };
    read("frames", sprite.timing.frames, limits::frames);
    read("every", sprite.timing.ticksAFrame, limits::frames);
    read("from", sprite.timing.start, limits::lead);
    read("directions", sprite.directions, limits::directions);
    sprite.size = options.size("size").value_or(sprite.size);
    if (std::max(sprite.size.width, sprite.size.height) > limits::side.highest)
        options.fail("size", Tr::tr("at most %1 pixels a side").arg(limits::side.highest));
    SpriteCamera &camera = sprite.camera;
    camera.yaw =
        options.number("yaw", limits::yaw.lowest, limits::yaw.highest).value_or(camera.yaw);
    camera.pitch =
        options.number("pitch", limits::pitch.lowest, limits::pitch.highest).value_or(camera.pitch);
    camera.isOrthographic |= options.has("orthographic");
    sprite.timing.isLoop |= options.has("loop");
    sprite.hasNormalMap |= options.has("normals");
    sprite.hasAtlas |= options.has("atlas");
    readColours(options, sprite);
}

} // namespace

ExportPlan ExportPlan::of(const OptionValues &options, const QString &path,
                          const std::optional<SpriteSetup> &saved)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const bool isPng = suffix == "png";
    const bool isPicture = isPng || suffix == "gif";
    ExportPlan plan{.isAnimated = suffix == "gif" || options.has("frames"),
                    .style = options.choice("view", styleSpellings, Style::Surface)};
    plan.isAnimated |=
        options.allowOnlyIf(isPicture, {"sprite", "loop", "colours", "directions", "orthographic"});
    plan.isAnimated |= options.allowOnlyIf(isPng, {"normals", "atlas"});
    options.allowOnlyIf(isPicture, {"view", "size", "yaw", "pitch"});
    options.allowOnlyIf(plan.isAnimated, {"every", "from"});
    if (isPicture)
        plan.sprite =
            plan.isAnimated ? saved.value_or(SpriteSetup()) : SpriteSetup{.size = {1280, 720}};
    readSprite(options, plan.sprite);
    return plan;
}

std::vector<Option> exportOptions()
{
    return {{"sprite", {}, Tr::tr("Clouds: write a sprite sheet, as the scene has it set up.")},
            {"frames", "N",
             Tr::tr("Clouds: play on, and write a sprite sheet or a numbered sequence.")},
            {"every", "TICKS",
             Tr::tr("Clouds: the time between those frames. The default is %1.")
                 .arg(Timing().ticksAFrame)},
            {"from", "TICK", Tr::tr("Clouds: play on to this tick before the first frame.")},
            {"loop", {}, Tr::tr("Clouds: make the last frame lead into the first.")},
            {"colours", "N|FILE", Tr::tr("Clouds: use at most that many colours, or a palette's.")},
            {"directions", "N", Tr::tr("Clouds: show the effect from that many sides.")},
            {"orthographic", {}, Tr::tr("Clouds: draw a sprite without perspective.")},
            {"normals", {}, Tr::tr("Also write a normal map, as NAME-normals.png.")},
            {"atlas", {}, Tr::tr("Clouds: also write NAME.json, as Aseprite does.")},
            {"view", "STYLE", Tr::tr("Clouds: surface or particles.")},
            {"size", "WxH", Tr::tr("Clouds: of the picture, or of each sprite.")},
            {"yaw", "DEGREES"},
            {"pitch", "DEGREES"}};
}

} // namespace silt::clouds
