#include "editor/cells/prefabs/copy_ghosts.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/formats/clip_formats.h"
#include "editor/cells/objects/outline_marks.h"

#include <QPainter>

namespace silt::cells {

void drawGhost(const QImage &picture, Point corner, const FlatCamera &camera, QPainter &painter)
{
    painter.setOpacity(0.8);
    painter.drawImage(
        QRect(camera.cornerOf(corner),
              camera.cornerOf(corner + Point{picture.width(), picture.height()}) - QPoint(1, 1)),
        picture);
}

void CopyGhosts::draw(const ObjectLayer &layer, const ObjectGroup &group, Point shift,
                      std::span<const PrefabPointer> prefabs, const FlatCamera &camera,
                      QPainter &painter) const
{
    for (const std::size_t index : group) {
        const SceneObject &frame = layer.objects[index];
        const PrefabPointer prefab = prefabOf(frame, prefabs);
        if (!prefab)
            continue;
        const auto &[picture, objects] = ghostOf({frame, prefab});
        drawGhost(picture, frame.box.corner + shift, camera, painter);
        drawOutlines(objects, allObjectsOf(objects), frame.box.corner + shift, camera, painter);
    }
}

const CopyGhosts::Ghost &CopyGhosts::ghostOf(PrefabCopy copy) const
{
    const auto [entry, isNew] = m_ghosts.try_emplace({copy.prefab, copy.turns()});
    Ghost &ghost = entry->second;
    if (!isNew)
        return ghost;
    const WorldSetup &world = CellSetup::of(*copy.prefab->design.setup).world();
    auto cells = std::make_shared<const CellLayer>(world.size);
    for (const PrefabPart &part : partsOf(*copy.prefab))
        cells = cells->coveredBy(CellLayer::of(*part.layer.content));
    const SceneObject::Placing &placing = copy.frame.placing.value();
    ghost.picture = pictureOf({cells, world.materials})
                        .mirrored(placing.isFlipped, false)
                        .transformed(QTransform().rotate(90 * placing.quarterTurns));
    ghost.objects = objectsOf(*copy.prefab);
    copy.frame.box.corner = {};
    copy.carryIn(ghost.objects);
    return ghost;
}

} // namespace silt::cells
