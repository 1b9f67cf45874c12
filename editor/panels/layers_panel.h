#pragma once

#include "editor/panels/layer_model.h"
#include "editor/widgets/actions.h"

#include <QWidget>

class QTreeView;

namespace silt {

/// The list of layers. Its `actions()` are the Layer menu.
class LayersPanel : public QWidget
{
    Q_OBJECT

public:
    explicit LayersPanel(QWidget *parent = nullptr);

    void setDocument(Document &document);

Q_SIGNALS:
    /// An action needs the list to be seen.
    void wanted();

private:
    using Condition = std::function<bool(const Draft &)>;

    void createList();
    void createActions();
    void addEdit(const ActionSpec &spec, const std::function<Draft(const Draft &)> &edit,
                 const Condition &isPossible = {});
    QModelIndex currentCell(LayerModel::Column column) const;
    void refresh();

    Document *m_document = nullptr;
    LayerModel *m_model;
    QTreeView *m_list;
    std::vector<std::pair<QAction *, Condition>> m_conditions;
};

} // namespace silt
