#pragma once

#include "core/experiment/check.h"

namespace silt {

struct CheckedScene
{
    QString name;
    CheckResult result;
    std::optional<QString> failure; ///< why it could not be checked
};

/// JUnit XML, with a suite for each scene and a case for each goal.
QByteArray junitOf(std::span<const CheckedScene> scenes);

} // namespace silt
