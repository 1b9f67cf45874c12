#include "core/scene/import_report.h"

#include "core/io/tr.h"

namespace silt {

void ImportReport::note(const Mapping &mapping)
{
    const auto same = std::ranges::find_if(mappings, [&](const Mapping &each) {
        return each.source == mapping.source && each.target == mapping.target;
    });
    if (same != mappings.end())
        same->count += mapping.count;
    else if (mapping.count > 0)
        mappings.push_back(mapping);
}

QString nameOf(Mapping::Fit fit)
{
    if (fit == Mapping::Fit::Mapped)
        return Tr::tr("mapped");
    return fit == Mapping::Fit::Approximated ? Tr::tr("approximated") : Tr::tr("left out");
}

} // namespace silt
