#pragma once

#include "core/cells/formats/levels/tiled/map_record.h"
#include "core/cells/formats/levels/tiled/tmx_document.h"

#include <set>

namespace silt::cells {

/// Brings the objects of a scene's source map up to date. One that is as it was imported, or has
/// only been moved, stays the map's own, with its shape, its template and its typed properties.
class SourceObjects
{
public:
    /// `shift` is how far the map has moved within the scene.
    SourceObjects(TmxDocument &document, const MapRecord &record, const WorldSetup &world,
                  Point shift);

    /// Whether the scene has the object at its first place, and unchanged.
    bool isAsImported(int layer, int position) const;
    /// Takes an object out of the map, so that its cells are gone from there. If the scene has it,
    /// it is written again as a box.
    void release(int layer, int position);

    void write(Warnings &warnings);

private:
    using Key = std::pair<int, int>; ///< a layer, and a position in it

    /// A scene's object, with what it was imported from.
    struct Match
    {
        std::size_t object = 0;
        Point moved;
    };

    void match();
    TmxDocument::Element layerForNewObjects();
    void writeObject(std::size_t index, TmxDocument::Element replaced, std::span<const int> ids,
                     Warnings &warnings);

    TmxDocument &m_document;
    const MapRecord &m_record;
    const WorldSetup &m_world;
    Point m_shift;
    std::map<Key, Match> m_matches;
    std::set<Key> m_dropped;
    TmxDocument::Element m_newLayer;
};

} // namespace silt::cells
