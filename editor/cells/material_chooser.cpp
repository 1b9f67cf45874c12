#include "editor/cells/material_chooser.h"

#include "core/cells/design/cell_setup.h"
#include "editor/widgets/swatch.h"

#include <QComboBox>
#include <QListWidget>
#include <QVBoxLayout>

namespace silt::cells {

MaterialChooser::MaterialChooser(QWidget *parent)
    : QWidget(parent)
    , m_presets(new QComboBox)
    , m_list(new QListWidget)
{
    m_presets->setObjectName("preset");
    m_presets->setPlaceholderText(tr("Your own choice"));
    // The items must be in the order of `Preset`.
    m_presets->addItems(
        {tr("Everything"), tr("Crumble: powders"), tr("Burn: fuel and fire"), tr("Melt: liquids")});
    m_presets->setCurrentIndex(0);
    m_list->setObjectName("materials");
    m_list->setAccessibleName(tr("Materials"));
    m_list->setWrapping(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setFlow(QListView::LeftToRight);
    m_list->setGridSize({8 * fontMetrics().height(), fontMetrics().height() + 8});
    m_list->setMinimumWidth(2 * m_list->gridSize().width() + 24);
    setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(m_presets);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_presets);
    layout->addWidget(m_list);

    connect(m_presets, &QComboBox::activated, this, &MaterialChooser::applyPreset);
    connect(m_list, &QListWidget::itemChanged, this, [this] {
        m_presets->setCurrentIndex(-1);
        Q_EMIT changed();
    });
}

void MaterialChooser::setMaterials(std::shared_ptr<const MaterialTable> materials)
{
    if (materials == m_materials)
        return;
    m_materials = std::move(materials);
    m_list->clear();
    for (const Substance &substance :
         CellSetup({.size = {1, 1}, .materials = m_materials}).substances()) {
        if (!substance.isVoid)
            m_list->addItem(new QListWidgetItem(swatchOf(substance), substance.name));
    }
    m_presets->setCurrentIndex(std::max(m_presets->currentIndex(), 0));
    applyPreset();
}

std::vector<MaterialId> MaterialChooser::chosen() const
{
    std::vector<MaterialId> ids = m_materials->ids();
    std::erase_if(ids, [this](MaterialId id) {
        return m_list->item(static_cast<int>(indexOf(id)) - 1)->checkState() != Qt::Checked;
    });
    return ids;
}

void MaterialChooser::applyPreset()
{
    const std::vector<MaterialId> ids =
        materialsOf(static_cast<Preset>(m_presets->currentIndex()), *m_materials);
    const QSignalBlocker blocker(m_list);
    for (int row = 0; row < m_list->count(); ++row) {
        const bool isChosen = std::ranges::count(ids, static_cast<MaterialId>(row + 1)) > 0;
        m_list->item(row)->setCheckState(isChosen ? Qt::Checked : Qt::Unchecked);
    }
    Q_EMIT changed();
}

} // namespace silt::cells
