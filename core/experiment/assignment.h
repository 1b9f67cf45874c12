#pragma once

#include "core/scene/scene.h"

namespace silt {

/// Another value for a setting, or for a property of a material or an object.
struct Assignment
{
    /// A path through the scene's JSON, such as "gravity", "sand.repose" or "Plug.box.width".
    QString name;
    /// JSON, or else plain text.
    QString value;

    /// From "NAME=VALUE". Throws `UsageError`.
    static Assignment parse(const QString &text);
};

/// A scene with other values from its first tick on. A saved state goes on under them instead.
/// Throws `UsageError` for a name that means nothing, or a value that it cannot take.
Scene assigned(Scene scene, std::span<const Assignment> assignments);

} // namespace silt
