#pragma once

#include "core/scene/scene.h"

namespace silt {

/// A new value for a setting, or for a property of a material or an object.
struct Assignment
{
    /// A path through the scene's JSON, such as "gravity", "sand.repose" or "Plug.box.width".
    QString name;
    /// The value is read as JSON, or else as plain text.
    QString value;

    /// Parses "NAME=VALUE". Throws `UsageError`.
    static Assignment parse(const QString &text);
};

/// Returns the scene with the new values from its first tick on, or from its saved state on if it
/// has one. Throws `UsageError` for an unknown name or an invalid value.
Scene assigned(Scene scene, std::span<const Assignment> assignments);

} // namespace silt
