#pragma once

#include "core/cells/formats/levels/tiled/properties.h"
#include "core/cells/formats/levels/tiled/tile_grid.h"

#include <QPointF>
#include <pugixml.hpp>

// These functions read and change single elements of a `TmxDocument`. What a layer inherits from
// its groups counts as its own.
namespace silt::cells::tmx {

using Element = pugi::xml_node;

bool isA(Element element, const char *name);
bool isLayerOrGroup(Element element);
QByteArray textOf(Element element);

void setText(Element element, const char *attribute, const QString &text);
void setNumber(Element element, const char *attribute, double number);

void moveObject(Element object, QPointF pixels);

QPointF offsetOf(Element layer);
void setOffset(Element layer, QPointF pixels);
/// Whether it has a tint, or is translucent.
bool isTinted(Element layer);
bool isShown(Element layer);
bool isLocked(Element layer);
// Both leave every other layer as it was.
void setShown(Element layer, bool isShown);
void setLocked(Element layer, bool isLocked);

/// Throws `Error`.
TileGrid tilesOf(Element layer, WorkBudget &budget);
/// An infinite map has its tiles in chunks.
void setTiles(Element layer, const TileGrid &tiles, bool isInfinite);

} // namespace silt::cells::tmx
