#include "editor/cells/generators/cave_level.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/object_groups.h"
#include "editor/cells/objects/object_types.h"

namespace silt::cells {
namespace {

void addStanding(ObjectLayer &layer, SceneObject::Type type, Point foot, const Site &site)
{
    SceneObject object = SceneObject::of(type);
    object.name = numberedName(layer, typeNameOf(type).toStdString());
    Box &box = object.box;
    box.corner = foot - Point{box.size.width / 2, box.size.height - 1};
    // On a slope, one side of a player would start in the rock.
    for (int x = box.corner.x; object.isActor() && x < box.end().x; ++x) {
        while (box.end().y > foot.y - box.size.width
               && site.isSolid(site.seenAt({x, box.end().y - 1})))
            --box.corner.y;
    }
    box = box & Box{{}, site.worldSize()};
    layer.add(std::move(object));
}

} // namespace

void generateIn(Draft &draft, const Site &site, const CaveLevel &level)
{
    const auto [content, walk] = cutCaves(site, level.caves);
    draft.layer().content = content;
    if (!level.hasPlayerAndExit || !walk)
        return;
    const CellSetup &setup = CellSetup::of(*draft.design.setup);
    const Site cut(draft.design, draft.currentLayer, {});
    ObjectLayer objects = setup.world().settings.objects;
    addStanding(objects, SceneObject::Type::Player, walk->start, cut);
    addStanding(objects, SceneObject::Type::Exit, walk->end, cut);
    draft.design.setup = setup.withObjects(std::move(objects));
}

} // namespace silt::cells
