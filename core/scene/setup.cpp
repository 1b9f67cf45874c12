#include "core/scene/setup.h"

namespace silt {

std::vector<std::string> Setup::substanceIds() const
{
    std::vector<std::string> ids;
    for (const Substance &substance : substances())
        ids.push_back(substance.id.toStdString());
    return ids;
}

} // namespace silt
