#pragma once

#include "core/cells/engine/world_setup.h"
#include "editor/document/document.h"
#include "editor/widgets/form.h"

namespace silt::cells {

/// Edits the settings and the scenery of the open scene.
class ScenePanel : public Form
{
    Q_OBJECT

public:
    explicit ScenePanel(QWidget *parent = nullptr);

    void setDocument(Document &document);

private:
    void load();
    void commit(const QString &rowId);
    void commitSeed();
    void commitLevel(const QString &rowId);
    void commitScenery(const QString &rowId);

    Document *m_document = nullptr;
    Settings m_settings;
    Scenery m_scenery;
    std::string m_seed; ///< as text, because a spin box cannot hold every seed
};

} // namespace silt::cells
