#include "editor/cells/objects/name_choices.h"

#include "core/io/tr.h"
#include "core/io/translation.h"
#include "editor/cells/materials/material_commands.h"

#include <QStringListModel>

namespace silt::cells {
namespace {

/// Keeps a material that is among the choices. Otherwise that of the palette comes first.
std::string suitedAmong(const std::vector<NameChoice> &choices, const std::string &material,
                        const Document &document)
{
    const MaterialId current = currentMaterialOf(document).value_or(MaterialId::Empty);
    for (const std::string &wish : {material, materialsOf(document)[current].id}) {
        if (std::ranges::count(choices, wish, &NameChoice::name) > 0)
            return wish;
    }
    return choices.empty() ? std::string() : choices.front().name;
}

} // namespace

void addNameRow(Form &form, const Form::Row &row, const Ref<std::string> &value,
                const NameSource &choices)
{
    auto *labels = new QStringListModel(&form);
    const auto position = [=]() -> std::optional<int> {
        if (!value())
            return std::nullopt;
        const std::vector<NameChoice> all = choices();
        QStringList texts;
        for (const NameChoice &choice : all)
            texts.append(choice.label);
        const auto found = std::ranges::find(all, *value(), &NameChoice::name);
        if (found == all.end())
            texts.append(Tr::tr("%1 (missing)").arg(QString::fromStdString(*value())).trimmed());
        setTexts(*labels, texts);
        return static_cast<int>(found - all.begin());
    };
    form.addIndex(row, labels, position, [=](int index) {
        if (const std::vector<NameChoice> all = choices(); index < std::ssize(all))
            *value() = all[index].name;
    });
}

std::vector<NameChoice> probeChoices(const Study &study)
{
    std::vector<NameChoice> choices;
    choices.reserve(study.probes.size());
    for (const Probe &probe : study.probes)
        choices.push_back({probe.name, QString::fromStdString(probe.name)});
    return choices;
}

std::vector<NameChoice> goalChoices(const Study &study)
{
    std::vector<NameChoice> choices{{{}, Tr::tr("All the goals")}};
    for (const Goal &goal : study.goals) {
        if (std::ranges::count(choices, goal.name, &NameChoice::name) == 0)
            choices.push_back({goal.name, QString::fromStdString(goal.name)});
    }
    return choices;
}

std::vector<NameChoice> materialChoices(const Document &document, const PlayerTool & /*tool*/)
{
    std::vector<NameChoice> choices;
    for (const Material &material : materialsOf(document).materials()) {
        if (material.phase != Phase::Fixed)
            choices.push_back({material.id, materialText(material.name)});
    }
    return choices;
}

std::vector<NameChoice> materialChoices(const Document &document, const Allowance &allowance)
{
    std::vector<NameChoice> choices;
    if (allowance.tool != Allowance::Tool::Paint)
        choices.push_back({{}, Tr::tr("Anything")});
    for (const Material &material : materialsOf(document).materials())
        choices.push_back({material.id, materialText(material.name)});
    return choices;
}

void suitMaterial(const Document &document, PlayerTool &tool)
{
    tool.material = tool.kind == PlayerTool::Kind::Dig
                        ? std::string()
                        : suitedAmong(materialChoices(document, tool), tool.material, document);
    if (tool.material.empty())
        tool.kind = PlayerTool::Kind::Dig;
}

void suitMaterial(const Document &document, Allowance &allowance)
{
    allowance.material =
        suitedAmong(materialChoices(document, allowance), allowance.material, document);
    if (allowance.material.empty() && allowance.tool == Allowance::Tool::Paint)
        allowance.tool = Allowance::Tool::Erase;
}

} // namespace silt::cells
