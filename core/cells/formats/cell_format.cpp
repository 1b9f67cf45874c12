#include "core/cells/formats/cell_format.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/cell_simulation.h"
#include "core/cells/design/material_json.h"
#include "core/cells/formats/layer_file.h"
#include "core/cells/formats/state_file.h"
#include "core/scene/error.h"

namespace silt::cells {
namespace {

constexpr std::array<Spelling<PaintMode>, 2> modeSpellings{
    {{PaintMode::FillEmpty, "fill"}, {PaintMode::Replace, "replace"}}};

std::vector<Span> readSpans(const JsonNode &node)
{
    const std::vector<JsonNode> numbers = node.items();
    if (numbers.size() % 3 != 0)
        node.fail(Tr::tr("expected three numbers for each span: row, first column and length"));
    const auto number = [&](std::size_t index) { return numbers[index].toInt(0, longestSide); };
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

class CellFormat final : public SceneFormat
{
public:
    SetupPointer readSetup(const JsonNode &scene) const override
    {
        const std::vector<JsonNode> sides = scene["size"].items(2, 2);
        const std::optional<JsonNode> edges = scene.find("edges");
        return std::make_shared<CellSetup>(
            WorldSetup{{sides[0].toInt(1, longestSide), sides[1].toInt(1, longestSide)},
                       edges ? edges->toEnum(edgeSpellings) : Edges::Solid,
                       readMaterials(scene)});
    }

    void writeSetup(const Setup &setup, Json &scene) const override
    {
        const WorldSetup &world = CellSetup::of(setup).world();
        scene.add("size", Json::list({world.size.width, world.size.height}));
        scene.add("edges", spell(edgeSpellings, world.edges));
        scene.add("materials", writeMaterials(*world.materials));
        scene.add("reactions", writeReactions(*world.materials));
    }

    LayerLoader readLayer(const Setup &setup, const JsonNode &layer,
                          BundleReader &bundle) const override
    {
        return prepareLayerFiles(layer, CellSetup::of(setup).world(), bundle);
    }

    void writeLayer(const Setup &setup, const LayerContent &content, Json &layer,
                    BundleWriter &bundle) const override
    {
        writeLayerFiles(CellLayer::of(content), CellSetup::of(setup).materials(), layer, bundle);
    }

    EditPointer readEdit(const Setup &setup, const JsonNode &entry) const override
    {
        Paint paint{.spans = readSpans(entry["spans"])};
        if (const std::optional<JsonNode> ink = entry.find("ink"))
            paint.ink = readMaterialId(*ink, CellSetup::of(setup).materials());
        if (const std::optional<JsonNode> mode = entry.find("mode"))
            paint.mode = mode->toEnum(modeSpellings);
        if (const std::optional<JsonNode> density = entry.find("density"))
            paint.density = density->toNumber(0, 1);
        if (const std::optional<JsonNode> salt = entry.find("salt"))
            paint.salt = static_cast<std::uint32_t>(salt->toInteger(0, UINT32_MAX));
        return std::make_shared<CellEdit>(std::move(paint));
    }

    void writeEdit(const Setup &setup, const Edit &edit, Json &entry) const override
    {
        const Paint &paint = CellEdit::of(edit).paint;
        if (paint.ink)
            entry.add("ink", CellSetup::of(setup).materials()[*paint.ink].id);
        entry.add("mode", spell(modeSpellings, paint.mode));
        if (paint.density < 1) {
            entry.add("density", paint.density);
            entry.add("salt", paint.salt);
        }
        entry.add("spans", writeSpans(paint.spans, setup.size()));
    }

    SnapshotPointer readState(const Setup &setup, Tick tick, const JsonNode &state,
                              BundleReader &bundle) const override
    {
        const WorldSetup &world = CellSetup::of(setup).world();
        return std::make_shared<CellSnapshot>(world, readStateFiles(state, tick, world, bundle));
    }

    void writeState(const Snapshot &snapshot, Json &state, BundleWriter &bundle) const override
    {
        writeStateFiles(CellSnapshot::of(snapshot).state, state, bundle);
    }
};

} // namespace

const SceneFormat &cellFormat()
{
    static const CellFormat format;
    return format;
}

} // namespace silt::cells
