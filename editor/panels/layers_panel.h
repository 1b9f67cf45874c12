#pragma once

#include "editor/panels/backdrop_controls.h"
#include "editor/panels/layer_list.h"
#include "editor/panels/opacity_control.h"
#include "editor/widgets/actions.h"

#include <QWidget>

namespace silt {

/// Shows the list of layers. Its `actions()` make up the Layer menu.
class LayersPanel : public QWidget
{
    Q_OBJECT

public:
    /// What the layers of a kind of scene can be, besides plain or for reference.
    struct Abilities
    {
        bool hasLooseLayers = false;
        bool hasBackdrops = false;
    };

    explicit LayersPanel(QWidget *parent = nullptr);

    void setDocument(Document &document, Abilities abilities);

Q_SIGNALS:
    /// Emitted when an action needs the list to be visible.
    void wanted();
    void objectsWanted();

private:
    using Condition = std::function<bool(const Draft &)>;

    void createEdits();
    void createGroupEdits();
    void createLooseSwitch();
    void createSwitches();
    void addSeparator();
    void addEdit(const ActionSpec &spec, const std::function<Draft(const Draft &)> &edit,
                 const Condition &isPossible = {});
    /// Makes an undo step that is named after the current layer or group.
    void apply(const QString &text, const std::function<Draft(const Draft &)> &edit);
    QModelIndex currentCell(LayerModel::Column column) const;
    void refresh();

    Document *m_document = nullptr;
    LayerModel *m_model;
    LayerList *m_list;
    OpacityControl *m_opacity;
    BackdropControls *m_backdrop;
    QAction *m_loose = nullptr;
    std::vector<std::pair<QAction *, Condition>> m_conditions;
};

} // namespace silt
