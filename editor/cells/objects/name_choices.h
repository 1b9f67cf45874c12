#pragma once

#include "core/cells/engine/play/equipment.h"
#include "core/cells/engine/play/level.h"
#include "editor/document/document.h"
#include "editor/widgets/form.h"

// These offer the names and ids that a level's settings can refer to.
namespace silt::cells {

struct NameChoice
{
    std::string name;
    QString label;
};

using NameSource = std::function<std::vector<NameChoice>()>;

/// A value that is not among the choices is shown as missing, and stays until another is chosen.
void addNameRow(Form &form, const Form::Row &row, const Ref<std::string> &value,
                const NameSource &choices);

std::vector<NameChoice> probeChoices(const Study &study);
std::vector<NameChoice> goalChoices(const Study &study);
std::vector<NameChoice> materialChoices(const Document &document, const PlayerTool &tool);
std::vector<NameChoice> materialChoices(const Document &document, const Allowance &allowance);

// Both give it a material that suits its tool, as a file with any other would not open.
void suitMaterial(const Document &document, PlayerTool &tool);
void suitMaterial(const Document &document, Allowance &allowance);

} // namespace silt::cells
