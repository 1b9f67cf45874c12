#pragma once

#include "core/cells/engine/play/objects.h"
#include "core/goals/study.h"

#include <QString>

namespace silt::cells {

/// Something about an object that keeps it from working, although the scene still runs.
struct LogicFault
{
    std::size_t object = 0;
    QString sentence;
};

std::vector<LogicFault> logicFaultsOf(const ObjectLayer &layer, const Study &study);

} // namespace silt::cells
