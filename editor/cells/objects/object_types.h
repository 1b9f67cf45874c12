#pragma once

#include "core/cells/engine/play/objects.h"

#include <QColor>
#include <QString>

namespace silt::cells {

/// How the studio presents a type of object that the Place tool makes.
struct PlacedType
{
    SceneObject::Type type{};
    QString name;
    QString hint;
};

struct TypeGroup
{
    QString title;
    std::vector<PlacedType> types;
};

std::vector<TypeGroup> placedTypes();
/// Returns nothing for a type that has a tool of its own.
std::optional<PlacedType> placedTypeOf(SceneObject::Type type);
/// Whether the Place tool makes such objects.
bool isPlaced(const SceneObject &object);

QString typeNameOf(SceneObject::Type type);
QColor markColourOf(SceneObject::Type type);
// These two go by the object's user type, if it has one.
QString typeNameOf(const SceneObject &object);
QColor markColourOf(const SceneObject &object, const ObjectLayer &layer);

/// Whether its place means nothing to a run, so that it is marked as a small labelled chip.
bool isChip(SceneObject::Type type);

} // namespace silt::cells
