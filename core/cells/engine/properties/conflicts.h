#pragma once

#include "core/cells/engine/properties/property.h"

namespace silt::cells {

/// The rules that the table of properties cannot state.
struct Conflicts
{
    SILT_TEXT_CONTEXT(Tr);

    /// Returns why the properties of a material conflict, or null if they do not.
    static const char *in(const Material &material)
    {
        // A cell has only one timer, so properties that each need it cannot be combined.
        const bool usesTimer = material.electric && material.electric->usesTimer();
        if (material.clones > 0 && (material.lifetime || material.burns || usesTimer))
            return SILT_TEXT(
                "a cloner cannot also have a lifetime, burn, light up, invert or delay");
        if (material.lifetime && usesTimer)
            return SILT_TEXT("a material with a lifetime cannot also light up, invert or delay");
        if (material.solution && (material.burns || !material.pattern.isEmpty()))
            return SILT_TEXT("a solution cannot burn or have a picture");
        const auto isBackward = [](Duration ticks) { return ticks.shortest > ticks.longest; };
        if ((material.lifetime && isBackward(material.lifetime->ticks))
            || (material.burns && isBackward(material.burns->ticks)))
            return SILT_TEXT("its shortest time cannot be longer than its longest");
        if (material.grows && !material.lifetime)
            return SILT_TEXT("a material that grows needs a lifetime, which says for how long");
        if (material.whenHot && material.whenCold && material.whenCold->at > material.whenHot->at)
            return SILT_TEXT(
                "its change when cold has to come at a lower temperature than that when hot");
        return nullptr;
    }
};

} // namespace silt::cells
