#include "editor/cells/cell_editor.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/formats/cell_kind.h"
#include "core/formats/picture_file.h"
#include "editor/cells/bodies/bake_bodies.h"
#include "editor/cells/exporters.h"
#include "editor/cells/gl_cell_renderer.h"
#include "editor/cells/imports.h"
#include "editor/cells/inspector_panel.h"
#include "editor/cells/materials/material_panel.h"
#include "editor/cells/new_scene_dialog.h"
#include "editor/cells/objects/group_edits.h"
#include "editor/cells/objects/link_marks.h"
#include "editor/cells/objects/object_handles.h"
#include "editor/cells/objects/object_list.h"
#include "editor/cells/objects/object_types.h"
#include "editor/cells/objects/type_dialog.h"
#include "editor/cells/prefabs/copy_box.h"
#include "editor/cells/prefabs/prefab_panel.h"
#include "editor/cells/raster_cell_renderer.h"
#include "editor/cells/scene_commands.h"
#include "editor/cells/scene_panel.h"
#include "editor/cells/stamp_panel.h"
#include "editor/cells/tools/floating.h"
#include "editor/cells/tools/selection_commands.h"
#include "editor/cells/tools/tool_controls.h"
#include "editor/cells/tools/tool_list.h"
#include "editor/cells/tools/tools.h"
#include "editor/cells/views/joint_marks.h"
#include "editor/cells/views/layer_marks.h"
#include "editor/cells/views/readout.h"
#include "editor/cells/views/view_options.h"

#include <QMenu>
#include <QPainter>
#include <QTimer>
#include <QToolBar>
#include <QVBoxLayout>

namespace silt::cells {
namespace {

class CellEditor final : public KindEditor
{
    Q_DECLARE_TR_FUNCTIONS(silt::cells::CellEditor)

public:
    CellEditor()
    {
        connect(&m_views, &ViewOptions::changed, this, &KindEditor::viewChanged);
        connect(&m_tools, &ToolOptions::toolChanged, this, &KindEditor::toolChanged);
        connect(&m_tools, &ToolOptions::objectChosen, this, [this] {
            Q_EMIT viewChanged();
            if (!m_tools.chosenObjects().empty())
                inspectObjects();
        });
    }

    const Kind &kind() const override { return cellKind(); }

    std::unique_ptr<GlRenderer> createGlRenderer() const override
    {
        return createGlCellRenderer(createPicture());
    }
    std::unique_ptr<RasterRenderer> createRasterRenderer() const override
    {
        return createRasterCellRenderer(createPicture());
    }
    bool gainsFromSoftwareOpenGl() const override { return false; }

    std::unique_ptr<Camera> createCamera(Document & /*document*/) const override
    {
        return std::make_unique<FlatCamera>();
    }

    Point cellAt(const Snapshot & /*world*/, const Camera &camera, QPoint pixel) const override
    {
        return FlatCamera::of(camera).cellAt(pixel);
    }

    std::unique_ptr<Tool> createTool(Document &document, const Camera &camera) override
    {
        return createToolSwitch({document, m_tools}, FlatCamera::of(camera));
    }
    QString toolHint() const override
    {
        const QString hint = toolList()[static_cast<std::size_t>(m_tools.tool())].action.hint;
        const std::optional<PlacedType> type = placedTypeOf(m_tools.placedType());
        return m_tools.tool() == ToolId::Place && type && !m_tools.placedUserType()
                   ? type->hint + " · " + hint
                   : hint;
    }

    void addControls(const EditorPlaces &places) override
    {
        m_window = places.mainBar.window();
        addToolControls(m_tools, places);
        addSelectionCommands([this] { return context(); }, places);
        addSceneCommands([this] { return context(); }, places);
        m_views.addControls(places.mainBar, places.viewMenu);
    }

    std::vector<Panel> createPanels(const EditorPlaces &places) override
    {
        m_materialPanel = new MaterialPanel(places.materialMenu);
        m_scenePanel = new ScenePanel;
        auto *readings = new BodyReadings;
        m_inspector = new InspectorPanel(m_tools, places.sceneMenu, *readings);
        QAction *types =
            createAction(&places.sceneMenu,
                         {"scene.objectTypes",
                          tr("Object Types…"),
                          Icon::Object,
                          {},
                          tr("Define types of your own, with fields for your game to read.")},
                         [this] { editUserTypes(m_inspector->window(), context()); });
        places.sceneMenu.addAction(types);
        m_objectList = new ObjectList(m_tools, places.selectMenu,
                                      *m_inspector->findChild<QAction *>("object.remove"), *types);
        connect(m_objectList, &ObjectList::placeWanted, this, &KindEditor::placeWanted);
        m_inspectorArea = new QWidget;
        auto *column = new QVBoxLayout(m_inspectorArea);
        column->setContentsMargins({});
        m_prefabs = new PrefabPanel([this] { return context(); }, places.sceneMenu);
        m_copyBox = new CopyBox([this] { return context(); }, m_prefabs->copyCommands());
        connect(&m_tools, &ToolOptions::objectChosen, m_copyBox, &CopyBox::refresh);
        connect(&m_tools, &ToolOptions::objectChosen, m_prefabs, &PrefabPanel::followSelection);
        connect(m_prefabs, &PrefabPanel::wanted, this, [this] { Q_EMIT panelWanted(m_prefabs); });
        connect(m_prefabs, &PrefabPanel::editWanted, this, &KindEditor::prefabWanted);
        column->addWidget(scrolling(m_inspector), 1);
        // It grows with each override, so it lies below the form that makes them.
        column->addWidget(m_copyBox);
        column->addWidget(readings);
        auto *stamps = m_stamps = new StampPanel([this] { return context(); }, places.selectMenu);
        connect(m_materialPanel, &MaterialPanel::wanted, this,
                [this] { Q_EMIT panelWanted(m_materialPanel); });
        connect(stamps, &StampPanel::wanted, this, [this, stamps] { Q_EMIT panelWanted(stamps); });
        return {{"materialDock", tr("Material"), m_materialPanel, Panel::Place::BesidePalette,
                 Qt::CTRL | Qt::Key_E},
                {"inspectorDock", tr("Inspector"), m_inspectorArea},
                {"objectsDock", tr("Objects"), m_objectList, Panel::Place::BehindLayers},
                {"prefabsDock", tr("Prefabs"), m_prefabs, Panel::Place::BehindLayers},
                {"sceneDock", tr("Scene"), scrolling(m_scenePanel)},
                {"stampsDock", tr("Stamps"), stamps}};
    }

    void attach(Document &document) override
    {
        m_document = &document;
        followObjects(context());
        m_materialPanel->setDocument(document);
        m_scenePanel->setDocument(document);
        m_inspector->setDocument(document);
        m_objectList->setDocument(document);
        m_prefabs->setDocument(document);
        connect(&document, &Document::designChanged, m_copyBox, &CopyBox::refresh);
        if (m_stamps->isVisible())
            m_stamps->list();
        // The status bar follows the document only after this.
        QTimer::singleShot(0, &document, [&document] {
            const Design &design = document.design();
            if (const QStringList faults = design.setup->faultsOfLogic(*design.study);
                !faults.isEmpty())
                Q_EMIT document.announced(faults.mid(0, 3).join(' '));
        });
    }

    void inspectObjects() override { Q_EMIT panelWanted(m_inspectorArea); }
    void noteFrame(std::optional<Point> hovered) override { m_inspector->showBodyAt(hovered); }

    bool hasLooseLayers() const override { return true; }
    bool hasBackdrops() const override { return true; }
    Draft baked(Draft draft, const Snapshot &world) const override
    {
        return bakedWithBodies(std::move(draft), CellSnapshot::of(world));
    }

    void annotate(const Snapshot &world, const Camera &anyCamera, QPainter &painter) const override
    {
        const FlatCamera &camera = FlatCamera::of(anyCamera);
        const CellSnapshot &cells = CellSnapshot::of(world);
        painter.save();
        const std::vector<Scale> scales = drawView(m_views.view(), cells, camera, painter);
        painter.restore();
        const Design &design = m_document->design();
        if (!m_document->playback().run()) {
            if (m_views.dimsOtherLayers() && !context().paintsAsSeen())
                dimOtherLayers(m_document->draft(), cells, camera, painter);
            drawReferences(design, camera, painter);
        }
        drawGuides(m_tools.values(), cells.setup.size, camera, painter);
        painter.save();
        const bool isPlaying = m_document->playback().transport() == Transport::Playing;
        const ObjectMarks marks{CellSetup::of(*design.setup).world().settings.objects, cells,
                                camera};
        if (m_views.showsLinks() || m_tools.tool() == ToolId::Link)
            drawLinks(marks, m_tools.chosenObject(), painter);
        const QSizeF screen = m_window->size() * m_window->devicePixelRatioF();
        const ObjectGroup chosen = context().chosenObjects();
        marks.draw({chosen.empty() ? objectsOfSelected(context()) : chosen, !isPlaying, screen},
                   *design.study, painter);
        if (chosen.size() == 1 && m_tools.tool() >= ToolId::SelectObjects
            && m_tools.tool() != ToolId::Link)
            drawHandles(marks, chosen.front(), painter);
        drawGrip(cells.state, camera, painter);
        painter.restore();
        drawLegends(scales, painter);
    }
    QString describe(const Snapshot &world, Point cell) const override
    {
        return readoutOf(CellSnapshot::of(world), cell);
    }

    QString creationText() const override { return tr("&New 2D Scene…"); }

    std::optional<Design> askForDesign(QWidget *parent) const override
    {
        NewSceneDialog dialog(parent);
        if (dialog.exec() != QDialog::Accepted)
            return std::nullopt;
        return cellDesign(dialog.world(), tr("Layer %1").arg(1));
    }

    QString importText() const override { return tr("&Import Picture or Level…"); }

    QString importFilter() const override
    {
        const QString patterns = "*." + pictureSuffixes().join(" *.");
        return tr("Pictures and levels (%1)")
                   .arg(patterns + " *.cps *.stm *.tmx *.tmj *.ldtk *.json *.csv *.tsv")
               + ";;" + tr("All files (*)");
    }

    std::optional<ImportResult> askToImport(QWidget *parent, const QString &path,
                                            const std::optional<Draft> &open) const override
    {
        return askToImportCells(parent, path, open);
    }

    std::vector<Exporter> exporters() const override
    {
        return exportersOf([this] { return m_document->design(); });
    }

private:
    CellToolContext context() const { return {*m_document, m_tools}; }

    std::unique_ptr<CanvasPicture> createPicture() const
    {
        return std::make_unique<CanvasPicture>([this] {
            // The backdrop that tools work on stays where they would paint it.
            const bool isPinned = !m_document->playback().run() && !context().paintsAsSeen();
            return CanvasPicture::Choices{m_document->shownDesign(), m_views.lighting(),
                                          isPinned ? std::optional(m_document->draft().currentLayer)
                                                   : std::nullopt,
                                          m_document->playback().transport() == Transport::Playing,
                                          !m_document->playback().run()};
        });
    }

    Document *m_document = nullptr;
    const QWidget *m_window = nullptr;
    mutable ToolOptions m_tools; ///< a context can change it, even one that is only asked
    ViewOptions m_views;
    MaterialPanel *m_materialPanel = nullptr;
    ScenePanel *m_scenePanel = nullptr;
    StampPanel *m_stamps = nullptr;
    PrefabPanel *m_prefabs = nullptr;
    CopyBox *m_copyBox = nullptr;
    InspectorPanel *m_inspector = nullptr;
    ObjectList *m_objectList = nullptr;
    QWidget *m_inspectorArea = nullptr;
};

} // namespace

std::unique_ptr<KindEditor> createCellEditor()
{
    return std::make_unique<CellEditor>();
}

} // namespace silt::cells
