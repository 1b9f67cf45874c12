#include "editor/cells/generators/material_row.h"

#include "editor/widgets/swatch.h"

#include <QStandardItemModel>

namespace silt::cells {

void addMaterialRow(Form &form, const Form::Row &row, const Setup &setup,
                    const Ref<std::optional<MaterialId>> &value, const QString &noneText)
{
    const std::vector<Substance> substances = setup.substances();
    std::vector<MaterialId> sorted = CellSetup::of(setup).materials().ids();
    std::ranges::stable_sort(sorted, [&](MaterialId one, MaterialId other) {
        return substances[indexOf(one)].name.localeAwareCompare(substances[indexOf(other)].name)
               < 0;
    });
    auto *names = new QStandardItemModel(&form);
    std::vector<std::optional<MaterialId>> ids;
    if (!noneText.isEmpty()) {
        names->appendRow(new QStandardItem(noneText));
        ids.emplace_back();
    }
    for (const MaterialId id : sorted) {
        names->appendRow(
            new QStandardItem(swatchOf(substances[indexOf(id)]), substances[indexOf(id)].name));
        ids.emplace_back(id);
    }
    const auto position = [=]() -> std::optional<int> {
        if (!value())
            return std::nullopt;
        return static_cast<int>(std::ranges::find(ids, *value()) - ids.begin());
    };
    form.addIndex(row, names, position, [=](int index) { *value() = ids[index]; });
}

} // namespace silt::cells
