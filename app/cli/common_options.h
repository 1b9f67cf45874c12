#pragma once

#include "app/cli/verb.h"
#include "core/experiment/assignment.h"
#include "core/scene/kind.h"

// The options that several verbs take, each beside the function that reads it.

namespace silt::cli {

Option jsonOption();

Option seedOption();
std::optional<Seed> seedOf(const OptionValues &options);

Option setOption();
/// What --seed and --set ask for.
struct Variation
{
    std::optional<Seed> seed;
    std::vector<Assignment> assignments;

    static Variation of(const Arguments &arguments);
    Scene appliedTo(Scene scene) const;
};

Option kindOption(const QString &name, const QString &help);
const Kind &kindOf(const OptionValues &options, const QString &name);

/// Returns `own`, followed by the options for `StepOptions`.
std::vector<Option> withStepOptions(std::vector<Option> own);
StepOptions stepOptionsOf(const OptionValues &options);

enum class Direction { Import, Export };

/// Returns `own`, followed by the options that any kind declares.
std::vector<Option> withKindOptions(std::vector<Option> own, Direction direction);
/// Throws `UsageError` for an option that only other kinds declare.
void checkKindOptions(const OptionValues &options, const Kind &kind, Direction direction);

} // namespace silt::cli
