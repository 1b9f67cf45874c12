#pragma once

#include "core/goals/verdict.h"
#include "editor/widgets/icons.h"

namespace silt {

inline QColor colourOf(Verdict::Outcome outcome)
{
    return std::array{QColor(148, 153, 166), QColor(48, 178, 122),
                      QColor(245, 84, 84)}[static_cast<std::size_t>(outcome)];
}

inline QIcon iconOf(Verdict::Outcome outcome)
{
    return iconOf(
        std::array{Icon::Waiting, Icon::Met, Icon::Failed}[static_cast<std::size_t>(outcome)],
        colourOf(outcome));
}

} // namespace silt
