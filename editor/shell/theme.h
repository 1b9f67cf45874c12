#pragma once

namespace silt {

/// Gives the application its name, icon, style and colours.
void applyTheme();

} // namespace silt
