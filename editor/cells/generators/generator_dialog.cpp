#include "editor/cells/generators/generator_dialog.h"

#include "editor/cells/generators/material_row.h"

namespace silt::cells {

GeneratorDialog::GeneratorDialog(QWidget *window, Document &document, const QString &id,
                                 const QString &title)
    : PreviewDialog(window, document, title)
    , m_setup(document.design().setup)
    , m_selection(document.selection())
{
    m_settings.beginGroup("generators/" + id);
}

void GeneratorDialog::addWhole(const Form::Row &row, int &value, const Form::Range &range)
{
    value = recalled(row.id, value, range);
    m_values.emplace_back(row.id, [&value] { return value; });
    form().addWhole(row, [&value] { return &value; }, range);
}

void GeneratorDialog::addFlag(const Form::Row &row, bool &value)
{
    value = m_settings.value(row.id, value).toBool();
    m_values.emplace_back(row.id, [&value] { return value; });
    form().addFlag(row, [&value] { return &value; });
}

void GeneratorDialog::addSeed(int &seed)
{
    seed = recalled("seed", seed, {0, LayerRule::maxSeed});
    m_values.emplace_back("seed", [&seed] { return seed; });
    FormDialog::addSeed([&seed] { return &seed; }, LayerRule::maxSeed);
}

void GeneratorDialog::addMaterial(const Form::Row &row, std::optional<MaterialId> &value,
                                  const QString &usual, const QString &noneText,
                                  const bool *isShown)
{
    const MaterialTable &materials = CellSetup::of(*m_setup).materials();
    const auto find = [&](const QString &id) {
        const std::optional<MaterialId> found = materials.find(id.toStdString());
        return found == MaterialId::Empty ? std::nullopt : found;
    };
    // The last material may have been another scene's own.
    const QString last = m_settings.value(row.id, usual).toString();
    value = find(last.isEmpty() || find(last) ? last : usual);
    if (!value && noneText.isEmpty())
        value = materials.ids().front();
    m_values.emplace_back(row.id, [&value, &materials] {
        return value ? QString::fromStdString(materials[*value].id) : QString("");
    });
    addMaterialRow(
        form(), row, *m_setup,
        [&value, isShown] { return !isShown || *isShown ? &value : nullptr; }, noneText);
}

int GeneratorDialog::recalled(const QString &key, int usual, const Form::Range &range) const
{
    bool isNumber = false;
    const int value = m_settings.value(key).toInt(&isNumber);
    return isNumber && value >= range.lowest && value <= range.highest ? value : usual;
}

void GeneratorDialog::remember()
{
    for (const auto &[key, valueNow] : m_values)
        m_settings.setValue(key, valueNow());
}

} // namespace silt::cells
