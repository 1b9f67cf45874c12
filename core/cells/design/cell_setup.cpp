#include "core/cells/design/cell_setup.h"

#include "core/cells/design/built_in_library.h"
#include "core/cells/design/cell_composer.h"
#include "core/cells/design/clip.h"
#include "core/cells/design/logic_faults.h"
#include "core/cells/design/material_notes.h"
#include "core/cells/design/prefabs/copies.h"
#include "core/cells/design/rules/rule_layers.h"
#include "core/io/error.h"
#include "core/io/tr.h"
#include "core/io/translation.h"

namespace silt::cells {

void checkSize(Size size)
{
    if (!isAllowed(size)) {
        throw Error(Tr::tr("%1×%2 cells is beyond the limits of %3 a side and the area of %4×%4")
                        .arg(size.width)
                        .arg(size.height)
                        .arg(maxSide)
                        .arg(maxSquare.width));
    }
}

CellSetup::CellSetup(WorldSetup world)
    : m_world(std::move(world))
{
    checkSize(m_world.size);
}

Space CellSetup::space() const
{
    return {
        .bounds = {{}, {static_cast<double>(size().width), static_cast<double>(size().height), 1}},
        .hasHeat = true,
        .amountUnit = Tr::tr("cells")};
}

std::vector<Substance> CellSetup::substances() const
{
    std::vector<Substance> result{{.id = QString::fromStdString(materials()[MaterialId::Empty].id),
                                   .name = Tr::tr("Air"),
                                   .category = materialText("Gases"),
                                   .description = Tr::tr("Carves a hole in the layers below."),
                                   .isVoid = true}};
    for (const Material &material : materials().materials()) {
        result.push_back({QString::fromStdString(material.id), materialText(material.name),
                          materialText(material.category), materialText(material.description),
                          material.colours});
    }
    const std::span<const Material> list = materials().materials();
    if (const auto powder = std::ranges::find(list, Phase::Powder, &Material::phase);
        powder != list.end())
        result[powder - list.begin() + 1].isSuggested = true;
    return result;
}

std::vector<Substance> CellSetup::furtherSubstances() const
{
    std::vector<Substance> result;
    for (const auto &[id, name, category, description, colours] : builtInEntries()) {
        if (!materials().find(id.toStdString()))
            result.push_back({id, materialText(name), materialText(category),
                              materialText(description), colours});
    }
    return result;
}

SetupPointer CellSetup::withSubstance(const QString &id) const
{
    WorldSetup world = m_world;
    world.materials = withBuiltIn(materials(), {id});
    return *world.materials != materials() ? std::make_shared<CellSetup>(std::move(world))
                                           : nullptr;
}

QStringList CellSetup::notesOnSubstance(const QString &id) const
{
    MaterialsPointer table = m_world.materials;
    try {
        table = withBuiltIn(*table, builtInCatalogue().partnersOf(id) << id);
    } catch (const Error &) {
        // A scene that is full cannot meet the other materials anyway.
        table = m_world.materials;
    }
    const MaterialId own = table->find(id.toStdString()).value_or(MaterialId::Empty);
    return own != MaterialId::Empty ? notesOn(own, *table) : QStringList();
}

std::optional<ObjectSwitches> CellSetup::objectSwitches() const
{
    const ObjectLayer &layer = m_world.settings.objects;
    return layer == ObjectLayer() ? std::nullopt
                                  : std::optional(ObjectSwitches{layer.isVisible, layer.isLocked});
}

SetupPointer CellSetup::withObjectSwitches(ObjectSwitches switches) const
{
    ObjectLayer layer = m_world.settings.objects;
    layer.isVisible = switches.isVisible;
    layer.isLocked = switches.isLocked;
    return withObjects(std::move(layer));
}

SetupPointer CellSetup::withObjects(ObjectLayer objects) const
{
    WorldSetup world = m_world;
    world.settings.objects = std::move(objects);
    return std::make_shared<CellSetup>(std::move(world));
}

bool CellSetup::isPlayable() const
{
    return cells::isPlayable(m_world.settings);
}

bool CellSetup::canBeWon() const
{
    const ObjectLayer &layer = m_world.settings.objects;
    return layer.has(SceneObject::Type::Win) || layer.has(SceneObject::Type::Exit);
}

bool CellSetup::readsStudy() const
{
    return cells::readsStudy(m_world.settings);
}

QStringList CellSetup::faultsOfLogic(const Study &study) const
{
    QStringList sentences;
    for (const LogicFault &fault : logicFaultsOf(m_world.settings.objects, study))
        sentences.append(fault.sentence);
    if (isDecidedByGoals(m_world.settings) && !study.goals.empty()
        && std::ranges::none_of(study.goals,
                                [](const Goal &goal) { return goal.last.has_value(); }))
        sentences.append(Tr::tr("The level cannot be won, as none of its goals has an end."));
    return sentences;
}

SetupPointer CellSetup::afterRenaming(const Study &before, const Study &after) const
{
    const auto follow = [](std::string &name, const auto &earlier, const auto &later) {
        const auto isNamed = [&](const auto &each) { return each.name == name; };
        const auto index = std::ranges::find_if(earlier, isNamed) - earlier.begin();
        // A trigger without a name means all the goals, so it must neither gain nor lose one.
        if (!name.empty() && index < std::min(std::ssize(earlier), std::ssize(later))
            && std::ranges::none_of(later, isNamed) && !later[index].name.empty())
            name = later[index].name;
    };
    ObjectLayer layer = m_world.settings.objects;
    for (SceneObject &object : layer.objects) {
        if (object.type == SceneObject::Type::Probe)
            follow(object.subject, before.probes, after.probes);
        else if (object.type == SceneObject::Type::Goal)
            follow(object.subject, before.goals, after.goals);
    }
    return layer == m_world.settings.objects ? nullptr : withObjects(std::move(layer));
}

ContentPointer CellSetup::emptyLayer() const
{
    return std::make_shared<CellLayer>(size());
}

ContentPointer CellSetup::edited(const ContentPointer &layer, const Edit &edit) const
{
    const CellEdit &what = CellEdit::of(edit);
    ContentPointer result;
    if (const auto *paint = what.as<Paint>())
        result = CellLayer::of(*layer).painted(*paint);
    else if (const auto *tinting = what.as<Tinting>())
        result = CellLayer::of(*layer).tinted(*tinting);
    else if (const auto *pasting = what.as<Pasting>())
        result = CellLayer::of(*layer).pasted(*pasting->cells, pasting->corner);
    else if (const auto *warming = what.as<Warming>())
        result = CellLayer::of(*layer).warmed(*warming, m_world);
    return result ? result : layer;
}

ContentPointer CellSetup::merged(const LayerContent &lower, const LayerContent &upper) const
{
    return CellLayer::of(lower).coveredBy(CellLayer::of(upper));
}

void CellSetup::applyRules(Design &design, const Design &before) const
{
    updateRuleLayers(design, before);
}

void CellSetup::updateCopies(Design &design, const Design &before) const
{
    cells::updateCopies(design, before);
}

QStringList CellSetup::prefabsInUse() const
{
    QStringList names;
    for (const SceneObject &object : m_world.settings.objects.objects) {
        if (object.placing)
            names.append(QString::fromStdString(object.placing->prefab));
    }
    names.removeDuplicates();
    return names;
}

ContentPointer CellSetup::baked(const Snapshot &world) const
{
    const CellSnapshot &snapshot = CellSnapshot::of(world);
    const CellTiles tiles = withAllCells(snapshot.state, *snapshot.setup.materials);
    return CellLayer::generate(
        size(), [&](Point place) { return bakedCell(cellAt(tiles, place), m_world); });
}

ContentPointer CellSetup::layerOfEdits(const Take &take, const Snapshot &start,
                                       const Snapshot &end) const
{
    const CellTiles &first = CellSnapshot::of(start).state.tiles;
    const CellTiles &last = CellSnapshot::of(end).state.tiles;
    auto layer = std::make_shared<const CellLayer>(size());
    // A designed cell that has fallen or burnt away by the end of the run is taken not to have
    // blocked any stroke.
    const auto isTaken = [&](Point place) {
        const MaterialId designed = cellAt(first, place).material;
        return layer->at(place).ink.value_or(
                   designed == cellAt(last, place).material ? designed : MaterialId::Empty)
               != MaterialId::Empty;
    };
    // Erasing takes back earlier strokes, and carves air where the design has something.
    const auto partsOf = [&](const Paint &paint) {
        const bool erases = paint.ink.value_or(MaterialId::Empty) == MaterialId::Empty;
        std::array parts{Paint{.ink = paint.ink.value_or(MaterialId::Empty), .dye = paint.dye},
                         Paint()};
        paint.forEachCell(size(), Random(Seed{}), [&](Point place) {
            if (erases || paint.mode == PaintMode::Replace || !isTaken(place))
                parts[erases && cellAt(first, place).isEmpty() ? 1 : 0].spans.push_back(
                    {place.y, place.x, place.x + 1});
        });
        return parts;
    };
    const auto apply = [&](const Edit &edit) {
        layer = std::static_pointer_cast<const CellLayer>(edited(layer, edit));
    };
    for (const auto &[begins, ends, edit] : take) {
        if (const auto *paint = CellEdit::of(*edit).as<Paint>()) {
            for (const Paint &part : partsOf(*paint))
                apply(CellEdit(part));
        } else {
            apply(*edit);
        }
    }
    return layer;
}

EditPointer CellSetup::clearing() const
{
    Paint paint;
    for (int y = 0; y < size().height; ++y)
        paint.spans.push_back({y, 0, size().width});
    return std::make_shared<CellEdit>(std::move(paint));
}

EditPointer CellSetup::changeFrom(const Setup &earlier) const
{
    const WorldSetup &before = of(earlier).world();
    if (before.size != size() || readsStudy() != earlier.readsStudy()
        || !materials().beginsWith(*before.materials))
        return nullptr;
    return std::make_shared<CellEdit>(SetupChange{
        m_world.settings, before.materials == m_world.materials ? nullptr : m_world.materials});
}

std::unique_ptr<Composer> CellSetup::createComposer(Seed seed) const
{
    return std::make_unique<CellComposer>(m_world, seed);
}

std::unique_ptr<Simulation> CellSetup::createSimulation(Seed seed, const StepOptions &options) const
{
    return createCellSimulation(m_world, seed, options);
}

} // namespace silt::cells
