#include "tests/support/levels.h"

#include "core/cells/engine/play/object_fields.h"
#include "core/cells/formats/cell_kind.h"
#include "core/io/files.h"

namespace silt::test {

const WorldSetup &worldIn(const Design &design)
{
    return CellSetup::of(*design.setup).world();
}

QString sketchOf(const Design &design)
{
    const SnapshotPointer world = design.compose();
    QString sketch;
    Box{{}, design.setup->size()}.forEach([&](Point place) {
        const std::string id = idAt(*world, place);
        sketch += QString(place.x == 0 && place.y > 0 ? "/" : "") + (id == "empty" ? '.' : id[0]);
    });
    return sketch;
}

QString objectTextOf(const Design &design, std::size_t index)
{
    const ObjectLayer &layer = worldIn(design).settings.objects;
    std::string text = layer.objects.at(index).userType + ':';
    for (const auto &[name, value] : propertiesForGame(layer.objects[index], layer))
        text.append(" ").append(name).append("=").append(value);
    return QString::fromStdString(text);
}

QStringList linesOf(const ImportReport &report)
{
    QStringList lines;
    for (const auto &[source, target, count, fit] : report.mappings)
        lines.append(QString("%1 %2 %3 %4")
                         .arg(QString::number(count), source, nameOf(fit), target)
                         .trimmed());
    return lines;
}

Imported ImportFolder::import(const QString &name, const QByteArray &bytes,
                              const OptionValues &options) const
{
    writeFile(path(name), bytes);
    return cellKind().importer.importFile(path(name), options, nullptr, {});
}

} // namespace silt::test
