#include "editor/study/material_choices.h"

#include "editor/widgets/form.h"

namespace silt {

void MaterialChoices::follow(const Setup &setup, const std::optional<QString> &anyText)
{
    std::vector<Substance> substances = setup.substances();
    std::erase_if(substances, std::mem_fn(&Substance::isVoid));
    std::ranges::stable_sort(substances, [](const Substance &a, const Substance &b) {
        return a.name.localeAwareCompare(b.name) < 0;
    });
    QStringList names;
    m_ids.clear();
    if (anyText) {
        names.append(*anyText);
        m_ids.emplace_back();
    }
    for (const Substance &substance : substances) {
        names.append(substance.name);
        m_ids.emplace_back(substance.id.toStdString());
    }
    setTexts(*this, names);
}

int MaterialChoices::rowOf(const std::optional<std::string> &id) const
{
    return static_cast<int>(std::ranges::find(m_ids, id) - m_ids.begin());
}

} // namespace silt
