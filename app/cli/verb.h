#pragma once

#include "core/io/options.h"

#include <functional>

namespace silt::cli {

struct Arguments
{
    QStringList operands;
    OptionValues options;
    QStringList assignments; ///< each --set, the one option that may be given more than once

    /// Returns the value of --output. Throws `UsageError` if it was not given.
    QString output() const;
};

/// Thrown by a verb that has done its work and reported on it, and found a goal not met.
class GoalsUnmet : public std::exception
{
};

/// One thing that `silt-cli` can do. It fails by throwing `Error`, or `UsageError`.
struct Verb
{
    QString name;
    QString synopsis; ///< what follows the name
    QString summary;
    qsizetype minOperands = 0;
    qsizetype maxOperands = 0;
    std::vector<Option> options;
    std::function<void(const Arguments &)> perform;
};

Verb importVerb();
Verb runVerb();
Verb checkVerb();
Verb sweepVerb();
Verb exportVerb();
Verb infoVerb();
Verb materialsVerb();
Verb benchVerb();

} // namespace silt::cli
