#pragma once

namespace silt {

enum class Theme { Dark, Light };

/// Gives the application its name, icon, style and colours.
void applyLooks(Theme theme);
/// Open windows follow at once.
void applyColours(Theme theme);

} // namespace silt
