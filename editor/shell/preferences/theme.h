#pragma once

namespace silt {

enum class Theme { Dark, Light };

/// Gives the application its name, icon, style and colours.
void setUpApplication(Theme theme);
/// Open windows take the new colours at once.
void applyColours(Theme theme);

} // namespace silt
