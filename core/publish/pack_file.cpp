#include "core/publish/pack_file.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/cell_simulation.h"
#include "core/cells/design/object_groups.h"
#include "core/io/error.h"
#include "core/publish/gzip.h"

namespace silt {
namespace {

using namespace cells;

PackedBackdrop packedBackdropOf(const Layer &layer, Size size)
{
    const auto area = static_cast<std::size_t>(size.area());
    PackedBackdrop packed{layer.shownBackdrop(), std::vector<MaterialId>(area),
                          std::vector<Pixel>(area)};
    CellLayer::of(*layer.content).forEachPainted([&](Point place, const LayerCell &cell) {
        const std::size_t index = Box{{}, size}.indexOf(place);
        if (cell.tint && cell.ink != MaterialId::Empty)
            packed.colours[index] = cell.tint->packed(255 - cell.transparency);
        else
            packed.materials[index] = *cell.ink;
    });
    return packed;
}

void checkPackSize(std::uint64_t bytes)
{
    if (bytes > Pack::maxBytes)
        throw Error(Tr::tr("its cells and backdrops take more than the %1 MiB that a pack can hold")
                        .arg(Pack::maxBytes >> 20));
}

} // namespace

bool canBePacked(const Design &design)
{
    return dynamic_cast<const CellSetup *>(design.setup.get()) != nullptr;
}

Design publicPartOf(const Design &design)
{
    Design shown = design;
    shown.solution = nullptr;
    shown.exports.clear();
    shown.sourceMap.reset();
    shown.prefabs.clear();
    std::erase_if(shown.layers,
                  [&](const Layer &layer) { return layer.isReference || !design.shows(layer); });
    for (Layer &layer : shown.layers) {
        layer.link.reset();
        layer.sourceLayer.reset();
        layer.copied.reset();
        layer.setOwnOpacity(layer.backdrop ? layer.shownOpacity() : 1);
        layer.groups.clear();
        layer.isVisible = true;
        layer.isSolo = false;
    }
    if (shown.layers.empty())
        shown.layers = {{Tr::tr("Layer %1").arg(1), design.setup->emptyLayer()}};
    const CellSetup &setup = CellSetup::of(*design.setup);
    ObjectLayer objects = setup.world().settings.objects;
    untieCopies(objects);
    shown.setup = setup.withObjects(objects.isVisible ? objects : ObjectLayer());
    return shown;
}

Pack packOf(const Design &design)
{
    const CellSetup &setup = CellSetup::of(*design.setup);
    const auto isPacked = [&](const Layer &layer) { return layer.backdrop && design.shows(layer); };
    checkPackSize(std::ranges::count_if(design.layers, isPacked) * setup.size().area()
                  * (sizeof(MaterialId) + sizeof(Pixel)));
    Pack pack{setup.world(), design.seed, *design.study, design.scenery};
    for (const Layer &layer : design.layers) {
        if (isPacked(layer))
            pack.backdrops.push_back(packedBackdropOf(layer, setup.size()));
    }
    pack.start = CellSnapshot::of(*design.compose()).state;
    return pack;
}

QByteArray packFileOf(const Design &design)
{
    if (!canBePacked(design))
        throw Error(Tr::tr("only a scene of 2D cells can become a web page or a pack"));
    const Bytes bytes = bytesOf(packOf(publicPartOf(design)));
    checkPackSize(bytes.size());
    // The designer should hear of a pack that cannot be loaded, and not a player.
    if (const auto result = readPack(bytes); const auto *refusal = std::get_if<Refusal>(&result))
        throw Error(
            Tr::tr("it cannot be packed: %1").arg(QString::fromStdString(refusal->message)));
    return gzipped(bytes);
}

} // namespace silt
