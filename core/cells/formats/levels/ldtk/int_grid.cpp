#include "core/cells/formats/levels/ldtk/int_grid.h"

namespace silt::cells::ldtk {
namespace {

/// An identifier has no spaces, and is often a plural.
std::optional<QString> materialCalled(const QString &identifier, const StandIns &materials)
{
    const QString singular = identifier.endsWith('s') ? identifier.chopped(1) : identifier;
    for (const QString &name : {identifier, singular}) {
        for (const QChar gap : {u'_', u' ', u'-'}) {
            if (const QString spelt = QString(name).replace('_', gap); materials.knows(spelt))
                return spelt;
        }
    }
    return std::nullopt;
}

/// Returns the definitions of a layer's values, by value.
std::map<int, JsonNode> valuesOf(const JsonNode &definition)
{
    std::map<int, JsonNode> values;
    for (int position = 0; const JsonNode &each : listIn(definition, "intGridValues")) {
        const std::optional<JsonNode> value = given(each, "value");
        ++position;
        values.emplace(value ? value->toInt(0, INT_MAX) : position, each);
    }
    return values;
}

} // namespace

bool hasValues(const JsonNode &layer)
{
    if (layer["__type"].toString() != "IntGrid")
        return false;
    if (!given(layer, "intGridCsv"))
        throw Error(Tr::tr("it is from before LDtk 0.8; save it with a newer one"));
    return std::ranges::any_of(layer["intGridCsv"].items(),
                               [](const JsonNode &value) { return value.toInt(0, INT_MAX) > 0; });
}

std::shared_ptr<const CellLayer> cellsOfIntGrid(const JsonNode &layer, const Project &project,
                                                const MapFrame &frame, const StandIns &known,
                                                StandIns &materials, ImportReport &report)
{
    const Box grid{{},
                   {layer["__cWid"].toInt(1, maxDistance), layer["__cHei"].toInt(1, maxDistance)}};
    std::vector<int> squares;
    std::map<int, std::int64_t> counts;
    for (const JsonNode &value : layer["intGridCsv"].items(grid.size.area(), grid.size.area()))
        ++counts[squares.emplace_back(value.toInt(0, INT_MAX))];
    counts.erase(0);

    const std::map<int, JsonNode> values =
        valuesOf(project.definition("layers", layer["layerDefUid"]));
    std::map<int, Ink> inks;
    for (const auto &[value, count] : counts) {
        const auto defined = values.find(value);
        if (defined == values.end()) {
            report.note({Tr::tr("values that their layer no longer has"),
                         {},
                         count,
                         Mapping::Fit::LeftOut});
            continue;
        }
        QString name = textIn(defined->second, "identifier");
        if (name.isEmpty())
            name = layer["__identifier"].toString() + ' ' + QString::number(value);
        const std::optional<QString> own = materialCalled(name, known);
        const MaterialId id = materials.provideNamed(own.value_or(name), Phase::Fixed,
                                                     defined->second["color"].toColour());
        inks[value] = id;
        report.note({name, materials.idOf(id), count,
                     own ? Mapping::Fit::Mapped : Mapping::Fit::Approximated});
    }
    std::vector<Ink> painted(squares.size());
    std::ranges::transform(squares, painted.begin(), [&](int value) { return inks[value]; });

    const QPointF corner = frame.scale().map(offsetOf(layer));
    const QPointF pitch = frame.scale().map(QPointF(1, 1) * layer["__gridSize"].toInt(1, 4096));
    const auto squareAt = [](int cell, double start, double step) {
        return static_cast<int>(
            std::clamp<double>(std::floor((cell + 0.5 - start) / step), -1, maxDistance));
    };
    return CellLayer::generate(frame.size, [&](Point cell) {
        const Point square{squareAt(cell.x, corner.x(), pitch.x()),
                           squareAt(cell.y, corner.y(), pitch.y())};
        return LayerCell{grid.contains(square) ? painted[grid.indexOf(square)] : Ink()};
    });
}

} // namespace silt::cells::ldtk
