#include "core/cells/formats/cell_edit_json.h"

#include "core/base/region.h"
#include "core/cells/design/material_library.h"
#include "core/cells/engine/air/airflow.h"
#include "core/cells/formats/cell_format.h"
#include "core/cells/formats/object_json.h"
#include "core/io/error.h"

namespace silt::cells {
namespace {

constexpr std::array<Spelling<PaintMode>, 2> modeSpellings{
    {{PaintMode::FillEmpty, "fill"}, {PaintMode::Replace, "replace"}}};

std::vector<Span> readSpans(const JsonNode &node)
{
    const std::vector<JsonNode> numbers = node.items();
    if (numbers.size() % 3 != 0)
        node.fail(Tr::tr("expected three numbers for each span: row, first column and length"));
    const auto number = [&](std::size_t index) { return numbers[index].toInt(0, maxSide); };
    std::vector<Span> spans;
    for (std::size_t index = 0; index < numbers.size(); index += 3)
        spans.push_back({number(index), number(index + 1), number(index + 1) + number(index + 2)});
    return spans;
}

Json writeSpans(const std::vector<Span> &spans, Size size)
{
    std::vector<int> numbers;
    for (const Span &whole : spans) {
        if (const Span span = whole.clippedTo(size); !span.isEmpty())
            numbers.insert(numbers.end(), {span.y, span.begin, span.end - span.begin});
    }
    return Json::integers(numbers);
}

constexpr auto rainbow = "rainbow";

std::optional<Dye> readDye(const JsonNode &node)
{
    if (node.isNull())
        return std::nullopt;
    return node.toString() == rainbow ? Dye{.isRainbow = true} : Dye{node.toColour()};
}

Json writeDye(const std::optional<Dye> &dye)
{
    if (!dye)
        return Json::null();
    return dye->isRainbow ? rainbow : toText(dye->colour);
}

/// A pasting is stored as runs of equal cells. Each is `[row, first column, length, ink]`,
/// optionally followed by a tint and a temperature.
Pasting readPasting(const JsonNode &node, const WorldSetup &design)
{
    std::vector<std::pair<Span, LayerCell>> runs;
    std::vector<Span> spans;
    for (const JsonNode &run : node.items()) {
        const std::vector<JsonNode> parts = run.items(4, 6);
        const int y = parts[0].toInt(0, design.size.height - 1);
        const int x = parts[1].toInt(0, design.size.width - 1);
        LayerCell cell{readMaterialId(parts[3], *design.materials)};
        if (parts.size() > 4 && !parts[4].isNull())
            cell.tint = parts[4].toColour();
        if (parts.size() > 5)
            cell.temperature = parts[5].toNumber(minTemperature, maxTemperature);
        runs.emplace_back(
            spans.emplace_back(Span{y, x, x + parts[2].toInt(1, design.size.width - x)}), cell);
    }
    const Box bounds = Region(spans).bounds();
    const auto endOf = [](const auto &run) { return std::pair(run.first.y, run.first.end); };
    std::ranges::sort(runs, {}, endOf);
    return {bounds.corner, CellLayer::generate(bounds.size, [&](Point place) {
                const auto [x, y] = bounds.corner + place;
                const auto run = std::ranges::upper_bound(runs, std::pair(y, x), {}, endOf);
                return run != runs.end() && run->first.y == y && run->first.begin <= x
                           ? run->second
                           : LayerCell{};
            })};
}

void write(const Pasting &pasting, const WorldSetup &design, Json &entry)
{
    Json runs = Json::list();
    const Size size = pasting.cells->tiles.cells();
    const auto cellAt = [&](int x, int y) {
        return pasting.cells->at(Point{x, y} - pasting.corner);
    };
    for (int y = pasting.corner.y; y < pasting.corner.y + size.height; ++y) {
        const Span row =
            Span{y, pasting.corner.x, pasting.corner.x + size.width}.clippedTo(design.size);
        for (int x = row.begin, end = x; x < row.end; x = end) {
            const LayerCell cell = cellAt(x, y);
            while (end < row.end && cellAt(end, y) == cell)
                ++end;
            if (!cell.ink)
                continue;
            Json run = Json::list({y, x, end - x, (*design.materials)[*cell.ink].id});
            if (cell.tint || cell.temperature)
                run.append(cell.tint ? Json(toText(*cell.tint)) : Json::null());
            if (cell.temperature)
                run.append(*cell.temperature);
            runs.append(std::move(run));
        }
    }
    entry.add("paste", std::move(runs));
}

void write(const Tinting &tinting, const WorldSetup &design, Json &entry)
{
    entry.add("tint", writeDye(tinting.dye));
    entry.add("spans", writeSpans(tinting.spans, design.size));
}

Paint readPaint(const JsonNode &entry, const MaterialTable &materials)
{
    Paint paint{.spans = readSpans(entry["spans"])};
    if (const std::optional<JsonNode> dye = entry.find("dye"))
        paint.dye = readDye(*dye);
    if (const std::optional<JsonNode> ink = entry.find("ink"))
        paint.ink = readMaterialId(*ink, materials);
    if (const std::optional<JsonNode> mode = entry.find("mode"))
        paint.mode = mode->toEnum(modeSpellings);
    if (const std::optional<JsonNode> density = entry.find("density"))
        paint.density = density->toNumber(0, 1);
    if (const std::optional<JsonNode> salt = entry.find("salt"))
        paint.salt = static_cast<std::uint32_t>(salt->toInteger(0, UINT32_MAX));
    return paint;
}

Point readVelocity(const JsonNode &node)
{
    constexpr double fastest = static_cast<double>(Airflow::maxSpeed) / Airflow::unit;
    const std::vector<JsonNode> parts = node.items(2, 2);
    const auto part = [&](int index) {
        return static_cast<int>(
            std::lround(parts[index].toNumber(-fastest, fastest) * Airflow::unit));
    };
    return {part(0), part(1)};
}

void write(const Paint &paint, const WorldSetup &design, Json &entry)
{
    if (paint.ink)
        entry.add("ink", (*design.materials)[*paint.ink].id);
    entry.add("mode", spell(modeSpellings, paint.mode));
    if (paint.dye)
        entry.add("dye", writeDye(paint.dye));
    if (paint.density < 1) {
        entry.add("density", paint.density);
        entry.add("salt", paint.salt);
    }
    entry.add("spans", writeSpans(paint.spans, design.size));
}

void write(const Warming &warming, const WorldSetup &design, Json &entry)
{
    entry.add("heat", warming.degrees);
    entry.add("spans", writeSpans(warming.spans, design.size));
}

void write(const Gust &gust, const WorldSetup &design, Json &entry)
{
    const auto inCells = [](int speed) { return static_cast<double>(speed) / Airflow::unit; };
    entry.add("gust", Json::list({inCells(gust.velocity.x), inCells(gust.velocity.y)}));
    entry.add("spans", writeSpans(gust.spans, design.size));
}

void write(const Grab &grab, const WorldSetup & /*design*/, Json &entry)
{
    entry.add("grab", writePlace(grab.from));
    entry.add("to", writePlace(grab.to));
}

constexpr std::array<Spelling<Button>, Buttons::count> buttonSpellings{
    {{Button::Left, "left"},
     {Button::Right, "right"},
     {Button::Up, "up"},
     {Button::Down, "down"},
     {Button::Jump, "jump"},
     {Button::Use, "use"},
     {Button::Tool, "tool"},
     {Button::NextTool, "next"}}};

Input readInput(const JsonNode &entry)
{
    Input input;
    for (const JsonNode &name : entry["buttons"].items())
        input.buttons.set(name.toEnum(buttonSpellings));
    if (const std::optional<JsonNode> aim = entry.find("aim"))
        input.aim = readPlace(*aim);
    return input;
}

void write(const Input &input, const WorldSetup & /*design*/, Json &entry)
{
    Json names = Json::list();
    for (const auto &[button, name] : buttonSpellings) {
        if (input.buttons.has(button))
            names.append(name);
    }
    entry.add("buttons", std::move(names));
    if (input.aim)
        entry.add("aim", writePlace(*input.aim));
}

void write(const Move &move, const WorldSetup &design, Json &entry)
{
    entry.add("move", move.allowance);
    entry.add("spans", writeSpans(move.spans, design.size));
}

void write(const SetupChange &setupChange, const WorldSetup &design, Json &entry)
{
    Json setup = Json::object();
    writeSettings(setupChange.settings, *design.materials, setup);
    if (setupChange.materials)
        writeMaterials(*setupChange.materials, setup);
    entry.add("setup", std::move(setup));
}

} // namespace

Settings readSettings(const JsonNode &owner, const MaterialTable &materials)
{
    Settings settings;
    if (const std::optional<JsonNode> edges = owner.find("edges"))
        settings.edges = edges->toEnum(edgeSpellings);
    if (const std::optional<JsonNode> gravity = owner.find("gravity"))
        settings.gravity = gravity->toNumber(Settings::minGravity, Settings::maxGravity);
    if (const std::optional<JsonNode> direction = owner.find("gravity_direction"))
        settings.gravityDirection = direction->toEnum(gravitySpellings);
    if (const std::optional<JsonNode> ambient = owner.find("ambient"))
        settings.ambient = ambient->toNumber(minTemperature, maxTemperature);
    if (const std::optional<JsonNode> insulates = owner.find("air_insulates"))
        settings.airInsulates = insulates->toBool();
    if (const std::optional<JsonNode> stay = owner.find("solids_stay"))
        settings.solidsStay = stay->toBool();
    if (const std::optional<JsonNode> wind = owner.find("wind"))
        settings.wind = wind->toNumber(-Settings::maxWind, Settings::maxWind);
    if (const std::optional<JsonNode> objects = owner.find("objects"))
        settings.objects = readObjects(*objects, materials);
    if (const std::optional<JsonNode> level = owner.find("level"))
        settings.level = readLevel(*level, materials);
    return settings;
}

void writeSettings(const Settings &settings, const MaterialTable &materials, Json &owner)
{
    owner.add("edges", spell(edgeSpellings, settings.edges));
    owner.add("gravity", settings.gravity);
    owner.add("gravity_direction", spell(gravitySpellings, settings.gravityDirection));
    owner.add("ambient", settings.ambient);
    owner.add("air_insulates", settings.airInsulates);
    owner.add("solids_stay", settings.solidsStay);
    owner.add("wind", settings.wind);
    if (settings.objects != ObjectLayer())
        owner.add("objects", writeObjects(settings.objects, materials));
    if (settings.level != LevelSettings())
        owner.add("level", writeLevel(settings.level, materials));
}

MaterialsPointer readEarlierMaterials(const JsonNode &owner, const MaterialTable &designed)
{
    MaterialsPointer earlier = readMaterials(owner);
    if (!designed.beginsWith(*earlier))
        owner.fail(Tr::tr("its materials have to be the first of the scene's, in the same order"));
    return earlier;
}

CellEdit readCellEdit(const JsonNode &entry, const WorldSetup &design)
{
    if (const std::optional<JsonNode> setup = entry.find("setup")) {
        return CellEdit(SetupChange{
            readSettings(*setup, *design.materials),
            setup->find("materials") ? readEarlierMaterials(*setup, *design.materials) : nullptr});
    }
    if (const std::optional<JsonNode> paste = entry.find("paste"))
        return CellEdit(readPasting(*paste, design));
    if (const std::optional<JsonNode> tint = entry.find("tint"))
        return CellEdit(Tinting{readSpans(entry["spans"]), readDye(*tint)});
    if (const std::optional<JsonNode> heat = entry.find("heat"))
        return CellEdit(
            Warming{readSpans(entry["spans"]), heat->toNumber(-maxTemperature, maxTemperature)});
    if (const std::optional<JsonNode> gust = entry.find("gust"))
        return CellEdit(Gust{readSpans(entry["spans"]), readVelocity(*gust)});
    if (const std::optional<JsonNode> grab = entry.find("grab"))
        return CellEdit(Grab{readPlace(*grab), readPlace(entry["to"])});
    if (entry.find("buttons"))
        return CellEdit(readInput(entry));
    if (const std::optional<JsonNode> move = entry.find("move"))
        return CellEdit(Move{move->toInt(0, Allowance::maxCount - 1), readSpans(entry["spans"])});
    return CellEdit(readPaint(entry, *design.materials));
}

void writeCellEdit(const CellEdit &edit, const WorldSetup &design, Json &entry)
{
    std::visit([&](const auto &action) { write(action, design, entry); }, edit.action);
}

} // namespace silt::cells
