#pragma once

#include "editor/cells/bodies/body_readings.h"
#include "editor/cells/tools/cell_tool_context.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/form.h"

class QMenu;
class QStringListModel;

namespace silt::cells {

/// Edits the selected object, or what several of one type have in common, and reads out a body in
/// `readings`.
class InspectorPanel : public Form
{
    Q_OBJECT

public:
    /// Also adds the panel's commands to `menu`.
    InspectorPanel(ToolOptions &options, QMenu &menu, BodyReadings &readings,
                   QWidget *parent = nullptr);

    void setDocument(Document &document);
    /// Updates what is said of the chosen joint, and has the readings follow a body.
    void showBodyAt(std::optional<Point> cell);

private:
    /// Returns the first of the selected objects, if they are all of one type.
    SceneObject *chosen();
    std::optional<QString> remarkOnSeveral();
    std::optional<std::size_t> editedIndex();
    std::optional<QString> faultsOfChosen() const;
    void addButton(QMenu &menu, const ActionSpec &spec, void (*edit)(const CellToolContext &));
    void addButtons(QMenu &menu);
    void load();
    void commit(const QString &rowId);
    /// Returns why the edited copy of the first selected object cannot go into the layer.
    std::optional<QString> store(SceneObject object, ObjectLayer &layer);

    ToolOptions &m_options;
    BodyReadings &m_readings;
    Document *m_document = nullptr;
    /// The chosen object in this copy has an extra blank property, for typing a new one into.
    ObjectLayer m_layer;
    QStringListModel *m_objectNames;
    std::optional<QString> m_remark; ///< on the chosen joint
    std::optional<QString> m_faults; ///< of the chosen object
    bool m_areAlike = true;          ///< whether the selected objects are of one type
};

} // namespace silt::cells
