#pragma once

#include "core/cells/formats/levels/ldtk/project.h"
#include "core/cells/formats/levels/tiled/map_frame.h"

namespace silt::cells::ldtk {

/// Draws the tiles and the background of a level as LDtk does, into premultiplied pictures with a
/// pixel for each cell of the scene. Throws `Error`.
class LevelPictures
{
public:
    LevelPictures(const Project &project, const MapFrame &frame, const ReadBeside &readBeside,
                  ImportReport &report);

    // Both return a null picture if there is nothing to draw.
    QImage backgroundOf(const JsonNode &level);
    QImage tilesOf(const JsonNode &layer, const Progress &progress);

private:
    QImage blank() const;

    const Project &m_project;
    MapFrame m_frame;
    MapFiles m_files;
    ImportReport &m_report;
    WorkBudget m_budget;
};

} // namespace silt::cells::ldtk
