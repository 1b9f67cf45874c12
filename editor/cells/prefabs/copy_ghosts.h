#pragma once

#include "core/cells/design/prefabs/prefab_parts.h"
#include "editor/view/flat_camera.h"

#include <QImage>
#include <map>

class QPainter;

namespace silt::cells {

/// Draws a picture of cells faintly, from a corner. The painter's units are real pixels.
void drawGhost(const QImage &picture, Point corner, const FlatCamera &camera, QPainter &painter);

/// Shows where copies of prefabs would lie, and keeps the pictures for that.
class CopyGhosts
{
public:
    /// Draws the frames in the group, after a shift.
    void draw(const ObjectLayer &layer, const ObjectGroup &group, Point shift,
              std::span<const PrefabPointer> prefabs, const FlatCamera &camera,
              QPainter &painter) const;

private:
    struct Ghost
    {
        QImage picture;
        ObjectLayer objects; ///< placed from the picture's corner
    };

    const Ghost &ghostOf(PrefabCopy copy) const;

    mutable std::map<std::pair<PrefabPointer, std::vector<Turn>>, Ghost> m_ghosts;
};

} // namespace silt::cells
