#pragma once

#include "core/cells/engine/materials/material_table.h"

#include <QWidget>

class QAbstractItemModel;
class QLabel;
class QListWidget;
class QPushButton;

namespace silt {
class Form;
} // namespace silt

namespace silt::cells {

/// Lists what a material reacts with, and edits one of those reactions at a time.
class ReactionsPage : public QWidget
{
    Q_OBJECT

public:
    /// `names` lists the scene's materials, in the order of their ids.
    explicit ReactionsPage(QAbstractItemModel *names, QWidget *parent = nullptr);

    void load(const MaterialTable &table, MaterialId material);
    /// Returns all of the scene's reactions, with the user's edits.
    const std::vector<Reaction> &reactions() const { return m_reactions; }

Q_SIGNALS:
    void edited(const QString &subject);

private:
    Reaction *chosen();
    void showChosen();
    void commit(const QString &rowId);
    void add();
    void remove();
    QString nameOf(MaterialId id) const;
    QString summaryOf(const Reaction &reaction) const;
    QString originsOf(const MaterialTable &table) const;

    QAbstractItemModel *m_names;
    QListWidget *m_list;
    QPushButton *m_remove;
    Form *m_form;
    QLabel *m_origins;
    MaterialId m_material = MaterialId::Empty;
    std::vector<Reaction> m_reactions;
    Reaction m_shown; ///< the chosen reaction before the current edit
    std::vector<std::size_t> m_listed;
    std::optional<std::size_t> m_chosen;
};

} // namespace silt::cells
