#include "editor/cells/new_scene_dialog.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/material_library.h"
#include "editor/cells/size_field.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace silt::cells {

NewSceneDialog::NewSceneDialog(QWidget *parent)
    : QDialog(parent)
    , m_size(new SizeField(CellSetup::defaultSize))
    , m_edges(new QComboBox)
{
    setWindowTitle(tr("New Scene"));
    m_edges->setObjectName("edges");
    m_edges->addItems({tr("Solid: everything stays in"), tr("Open: cells fall out")});
    auto *problem = new QLabel;
    problem->setWordWrap(true);
    problem->hide();
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Create"));

    auto *form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Size:"), m_size);
    form->addRow(tr("&Edges:"), m_edges);
    form->addRow(problem);
    form->addRow(buttons);

    connect(m_size, &SizeField::changed, this, [this, problem, buttons] {
        const std::optional<QString> text = m_size->problem();
        problem->setText(text.value_or(QString()));
        problem->setVisible(text.has_value());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!text);
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

WorldSetup NewSceneDialog::world() const
{
    return {m_size->value(),
            builtInMaterials(),
            {.edges = static_cast<Edges>(m_edges->currentIndex())}};
}

} // namespace silt::cells
