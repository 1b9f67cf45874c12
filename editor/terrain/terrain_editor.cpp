#include "editor/terrain/terrain_editor.h"

#include "core/terrain/formats/terrain_import.h"
#include "core/terrain/formats/terrain_kind.h"
#include "editor/terrain/controls.h"
#include "editor/terrain/dialogs/exporters.h"
#include "editor/terrain/dialogs/ground_dialogs.h"
#include "editor/terrain/drawing/renderers.h"
#include "editor/terrain/material_panel.h"
#include "editor/terrain/objects/object_commands.h"
#include "editor/terrain/objects/object_panel.h"
#include "editor/terrain/scene_panel.h"
#include "editor/terrain/tools/object_marks.h"
#include "editor/terrain/tools/tools.h"
#include "editor/view/tool_pair.h"
#include "editor/widgets/actions.h"

#include <QMenu>

namespace silt::terrain {
namespace {

class TerrainEditor final : public KindEditor
{
    Q_DECLARE_TR_FUNCTIONS(silt::terrain::TerrainEditor)

public:
    TerrainEditor()
    {
        connect(&m_context, &TerrainToolContext::changed, this, &KindEditor::viewChanged);
        connect(&m_context, &TerrainToolContext::changed, this, &KindEditor::toolChanged);
        connect(&m_context, &TerrainToolContext::chosen, this, [this] {
            Q_EMIT viewChanged();
            if (m_context.choice())
                inspectObjects();
        });
    }

    const Kind &kind() const override { return terrainKind(); }

    std::unique_ptr<GlRenderer> createGlRenderer() const override
    {
        return createGlTerrainRenderer(instanceSource());
    }

    std::unique_ptr<RasterRenderer> createRasterRenderer() const override
    {
        return createRasterTerrainRenderer(instanceSource());
    }

    std::unique_ptr<Camera> createCamera(Document &document) const override
    {
        const auto distanceAlong = [&document](const Ray &ray) {
            const SnapshotPointer world = document.world();
            const ColumnTiles &tiles = TerrainSnapshot::of(*world).state.tiles;
            const std::optional<GroundHit> hit = firstHit(tiles, {{}, tiles.cells()}, ray);
            return hit ? std::optional(hit->distance) : std::nullopt;
        };
        return std::make_unique<OrbitCamera>(OrbitCamera::Subject{
            [&document] { return boundsOf(TerrainSnapshot::of(*document.world())); },
            distanceAlong});
    }

    std::unique_ptr<Tool> createTool(Document & /*document*/, const Camera &camera) override
    {
        return createToolPair(createSculptTool(m_context, OrbitCamera::of(camera)),
                              createMoveTool(m_context, OrbitCamera::of(camera)),
                              [this] { return m_context.values().tool.has_value(); });
    }

    Point cellAt(const Snapshot &world, const Camera &camera, QPoint pixel) const override
    {
        const OrbitCamera &orbit = OrbitCamera::of(camera);
        const std::optional<GroundHit> hit =
            m_context.hit(world, orbit.perspective(), orbit.rayThrough(pixel));
        return hit ? hit->spot.column : Point{-1, -1};
    }

    QString toolHint() const override { return toolHintOf(m_context); }

    void addControls(const EditorPlaces &places) override
    {
        addToolControls(m_context, places);
        addViewControls(m_context, places);
        QMenu &menu = places.sceneMenu;
        menu.addAction(createAction(
            &menu,
            {.id = "terrain.stratum",
             .text = tr("Add &Stratum…"),
             .hint = tr("Cover the ground with a new layer of even thickness.")},
            [this, &menu] { askToAddStratum(menu.parentWidget()->window(), m_context); }));
        menu.addSeparator();
    }

    std::vector<Panel> createPanels(const EditorPlaces &places) override
    {
        m_materialPanel = new MaterialPanel(m_context, places.materialMenu);
        QWidget *materials = scrolling(m_materialPanel);
        connect(m_materialPanel, &MaterialPanel::wanted, this,
                [this, materials] { Q_EMIT panelWanted(materials); });
        m_inspector =
            scrolling(new ObjectPanel(m_context, addObjectCommands(m_context, places.sceneMenu)));
        return {{"materialDock", tr("Material"), materials},
                {"inspectorDock", tr("Inspector"), m_inspector},
                {"sceneDock", tr("Scene"), scrolling(new ScenePanel(m_context))}};
    }

    void attach(Document &document) override
    {
        m_context.attach(document);
        connect(&document, &Document::currentSubstanceChanged, m_materialPanel,
                &MaterialPanel::load);
    }

    void inspectObjects() override { Q_EMIT panelWanted(m_inspector); }

    void annotate(const Snapshot & /*world*/, const Camera &camera,
                  QPainter &painter) const override
    {
        drawObjectMarks(m_context, OrbitCamera::of(camera).perspective(), painter);
    }

    QString describe(const Snapshot &world, Point cell) const override
    {
        constexpr qsizetype maxListed = 5;
        const WorldSetup &setup = TerrainSnapshot::of(world).setup;
        const std::vector<Substance> substances = TerrainSetup(setup).substances();
        const auto metres = [&](Height height) {
            return QLocale().toString(setup.metresOf(height), 'f', 3);
        };
        QStringList spans;
        for (const auto &[bottom, top, material] :
             columnAt(TerrainSnapshot::of(world).state.tiles, cell)) {
            if (isMatter(material)) {
                spans.prepend(
                    tr("%1 %2–%3 m")
                        .arg(substances[static_cast<std::size_t>(material)].name.simplified(),
                             metres(bottom), metres(top)));
            }
        }
        return spans.mid(0, maxListed).join(" · ");
    }

    QString creationText() const override { return tr("New &Terrain…"); }
    QString importText() const override { return tr("Import &Height Map or Mesh…"); }
    std::optional<Design> askForDesign(QWidget *parent) const override
    {
        return askForTerrain(parent);
    }

    QString importFilter() const override
    {
        const QString patterns = "*." + groundSuffixes().join(" *.");
        return tr("Height maps and meshes (%1)").arg(patterns) + ";;" + tr("All files (*)");
    }

    std::optional<ImportResult> askToImport(QWidget *parent, const QString &path,
                                            const std::optional<Draft> &open) const override
    {
        return askToImportGround(parent, path, open);
    }

    std::vector<Exporter> exporters() const override { return terrainExporters(); }

private:
    InstanceSource instanceSource() const
    {
        return [this, models = std::make_shared<ModelCache>()](const Snapshot &snapshot,
                                                               const Perspective &perspective) {
            const TerrainSnapshot &world = TerrainSnapshot::of(snapshot);
            return models->instancesOf(world, m_context.values().look, perspective,
                                       ghostOf(m_context, world));
        };
    }

    TerrainToolContext m_context;
    MaterialPanel *m_materialPanel = nullptr;
    QWidget *m_inspector = nullptr;
};

} // namespace

std::unique_ptr<KindEditor> createTerrainEditor()
{
    return std::make_unique<TerrainEditor>();
}

} // namespace silt::terrain
