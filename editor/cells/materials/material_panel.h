#pragma once

#include "core/cells/engine/materials/material_table.h"
#include "editor/document/document.h"

#include <QWidget>

class QLabel;
class QMenu;
class QStandardItemModel;
class QTabWidget;

namespace silt {
class Form;
} // namespace silt

namespace silt::cells {

class ReactionsPage;

/// Edits the material that the palette has chosen. Every change is an undo step, and reaches a run
/// at once.
class MaterialPanel : public QWidget
{
    Q_OBJECT

public:
    /// Also adds the panel's commands to `menu`.
    explicit MaterialPanel(QMenu &menu, QWidget *parent = nullptr);

    void setDocument(Document &document);
    QSize sizeHint() const override { return {350, 600}; }

Q_SIGNALS:
    void wanted();

private:
    void showEvent(QShowEvent *event) override;

    QWidget *createCommands(QMenu &menu);
    void createPages();
    void load();
    void listNames();
    /// Applies `change` to the scene's materials, or shows the error if it throws.
    void commit(const QString &subject,
                const std::function<MaterialsPointer(const MaterialTable &)> &change);

    Document *m_document = nullptr;
    QLabel *m_title;
    QLabel *m_problem;
    QLabel *m_imbalance;
    QTabWidget *m_tabs;
    QList<QAction *> m_needingMaterial;
    QStandardItemModel *m_names;
    std::vector<Substance> m_substances;
    /// The forms have many rows, so they are not made until the panel is first shown.
    std::vector<Form *> m_forms;
    ReactionsPage *m_reactions = nullptr;
    MaterialId m_id = MaterialId::Empty;
    Material m_material;
};

} // namespace silt::cells
