#pragma once

#include "core/cells/formats/levels/tiled/map_record.h"
#include "core/cells/formats/levels/tiled/tmx_document.h"

#include <set>

namespace silt::cells {

/// Brings the objects of a scene's source map up to date. One that has only been moved, or is a
/// marker with another name, type or values, stays the map's own, with its shape and its template.
class SourceObjects
{
public:
    /// `shift` is how far the map has moved within the scene.
    SourceObjects(TmxDocument &document, const MapRecord &record, const WorldSetup &world,
                  Point shift);

    /// Whether the scene has the object at its first place, and in its first shape.
    bool isAsImported(int layer, int position) const;
    /// Takes an object out of the map, so that its cells are gone from there. If the scene has it,
    /// it is written again as a box.
    void release(int layer, int position);

    /// `moved` is how far a resize has moved the map's objects, in pixels.
    void write(QPointF moved, Warnings &warnings);

private:
    using Key = std::pair<int, int>; ///< a layer, and a position in it

    /// A scene's object, with what it was imported from.
    struct Match
    {
        std::size_t object = 0;
        Point moved;
        const MapRecord::PlacedObject *imported = nullptr;
    };

    void match();
    TmxDocument::Element layerForNewObjects();
    ObjectPlacement placementIn(TmxDocument::Element layer) const;
    void updateObject(const Match &match, Warnings &warnings);
    void writeObject(std::size_t index, TmxDocument::Element replaced, Warnings &warnings);

    TmxDocument &m_document;
    const MapRecord &m_record;
    const WorldSetup &m_world;
    Point m_shift;
    std::map<Key, Match> m_matches;
    std::set<Key> m_dropped;
    TmxDocument::Element m_newLayer;
    QPointF m_moved;
    std::vector<int> m_ids; ///< in the map, of each of the scene's objects
};

} // namespace silt::cells
