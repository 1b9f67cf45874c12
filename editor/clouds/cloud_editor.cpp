#include "editor/clouds/cloud_editor.h"

#include "core/clouds/design/type_json.h"
#include "core/clouds/formats/cloud_kind.h"
#include "editor/clouds/drawing/mesher.h"
#include "editor/clouds/drawing/renderers.h"
#include "editor/clouds/exporters.h"
#include "editor/clouds/object_commands.h"
#include "editor/clouds/panels/panels.h"
#include "editor/clouds/sprites/sprite_dialog.h"
#include "editor/clouds/sprites/sprite_view.h"
#include "editor/clouds/tools/object_marks.h"
#include "editor/clouds/tools/tools.h"
#include "editor/clouds/type_commands.h"
#include "editor/view/tool_pair.h"
#include "editor/widgets/form.h"
#include "editor/widgets/job.h"
#include "editor/widgets/option_controls.h"

#include <QTabWidget>

namespace silt::clouds {
namespace {

class CloudEditor final : public KindEditor
{
    Q_DECLARE_TR_FUNCTIONS(silt::clouds::CloudEditor)

public:
    CloudEditor()
    {
        connect(&m_mesher, &Mesher::ready, this, [this](Milliseconds cost) {
            Q_EMIT meshed(cost);
            Q_EMIT viewChanged();
        });
        connect(&m_spriteView, &SpriteView::changed, this, [this] {
            // A recording goes by the document's viewpoint, and by the sprite if it has none.
            if (m_spriteView.isShown())
                m_context.document().setViewpoint(std::nullopt);
            Q_EMIT viewChanged();
        });
        connect(&m_context, &CloudToolContext::chosen, this, &CloudEditor::showChoice);
        connect(&m_context, &CloudToolContext::changed, this, &KindEditor::toolChanged);
        connect(&m_context, &CloudToolContext::changed, this, &KindEditor::viewChanged);
    }

    const Kind &kind() const override { return cloudKind(); }

    std::unique_ptr<GlRenderer> createGlRenderer() const override
    {
        return createGlCloudRenderer(m_drawing);
    }
    std::unique_ptr<RasterRenderer> createRasterRenderer() const override
    {
        return createRasterCloudRenderer(m_drawing);
    }

    std::unique_ptr<Camera> createCamera(Document &document) const override
    {
        const auto room = [&document] {
            return roomBoundsOf(CloudSetup::of(*document.design().setup).world().settings);
        };
        return std::make_unique<OrbitCamera>(OrbitCamera::Subject{
            room, [](const Ray &) { return std::nullopt; },
            [this](Size viewport) { return m_spriteView.perspectiveIn(viewport); },
            [this] { showSprite(false); }});
    }

    std::unique_ptr<Tool> createTool(Document & /*document*/, const Camera &camera) override
    {
        return createToolPair(createMoveTool(m_context, OrbitCamera::of(camera)),
                              createSprayTool(m_context, OrbitCamera::of(camera)),
                              [this] { return m_context.values().tool == ToolId::Move; });
    }

    Point cellAt(const Snapshot & /*world*/, const Camera & /*camera*/,
                 QPoint /*pixel*/) const override
    {
        return {-1, -1};
    }
    QString describe(const Snapshot & /*world*/, Point /*cell*/) const override { return {}; }
    QString toolHint() const override
    {
        return toolList()[static_cast<std::size_t>(m_context.values().tool)].action.hint;
    }

    void addControls(const EditorPlaces &places) override
    {
        using Values = CloudToolContext::Values;
        constexpr int maxRadius = 128;
        places.toolBar.addActions(
            controls::addAlternatives(m_context, places.toolMenu, toolList(), &Values::tool));
        controls::addResizing(m_context, places.toolMenu, "clouds.", maxRadius, &Values::radius);
        controls::addNumber(m_context, places.optionsBar, "clouds.radius", tr("Size"), maxRadius,
                            &Values::radius,
                            [](const Values &values) { return values.tool != ToolId::Move; });
        controls::addNumber(m_context, places.optionsBar, "clouds.flow", tr("Particles a tick"),
                            1000, &Values::particlesATick,
                            [](const Values &values) { return values.tool == ToolId::Spray; });
        const QList<QAction *> styles = controls::addAlternatives<Style>(
            m_context, places.viewMenu,
            {{Style::Surface, {"clouds.surface", tr("&Surface"), {}, {Qt::Key_F5}}},
             {Style::Particles, {"clouds.particles", tr("&Particles"), {}, {Qt::Key_F6}}}},
            &Values::style);
        places.mainBar.addWidget(controls::createList("clouds.view", tr("View"), styles));
        const auto addLook = [&](const ActionSpec &spec, void (*edit)(Appearance &)) {
            places.viewMenu.addAction(createAction(&places.viewMenu, spec, [this, edit] {
                m_context.changeWorld(tr("Change the Look"), {},
                                      [edit](WorldSetup &world) { edit(world.appearance); });
            }));
        };
        addLook({"clouds.pixelate",
                 tr("Pi&xelate or Not"),
                 {},
                 {Qt::Key_P},
                 tr("The Scene panel has the size of a pixel.")},
                [](Appearance &look) { look.pixel = look.pixel > 1 ? 1 : 5; });
        addLook({"clouds.outline", tr("Outli&ne or Not"), {}, {Qt::Key_O}},
                [](Appearance &look) { look.hasOutline = !look.hasOutline; });
        addSpriteControls(places);
        places.viewMenu.addSeparator();
    }

    void addSpriteControls(const EditorPlaces &places)
    {
        QAction *view =
            createAction(&places.viewMenu,
                         {"clouds.spriteView",
                          tr("&As the Sprite"),
                          Icon::Grid,
                          {Qt::Key_F7},
                          tr("Look through the sprite's camera, at the pixels that are exported.")},
                         [this] { showSprite(!m_context.values().showsSprite); });
        view->setCheckable(true);
        controls::follow(m_context, view, [view](const ToolValues &values) {
            view->setChecked(values.showsSprite);
        });
        QMenu &menu = places.sceneMenu;
        const ActionSpec spec{"clouds.sprite",
                              tr("Set Up the S&prite…"),
                              Icon::Record,
                              {Qt::SHIFT | Qt::Key_F7},
                              tr("Its size, frames, camera and colours, with a preview.")};
        QAction *setUp = createAction(&menu, spec, [this, &menu, title = plainTextOf(spec.text)] {
            if (askForSprite(menu.parentWidget()->window(), title, m_context,
                             m_context.document().design().compose()))
                showSprite(true);
        });
        places.viewMenu.addAction(view);
        menu.addAction(setUp);
        places.optionsBar.addActions({view, setUp});
    }

    std::vector<Panel> createPanels(const EditorPlaces &places) override
    {
        auto *types = new QTabWidget;
        types->setDocumentMode(true);
        const auto showPage = [this, types](int page) {
            return [this, types, page] {
                types->setCurrentIndex(page);
                Q_EMIT panelWanted(types);
            };
        };
        QMenu &menu = places.materialMenu;
        menu.addAction(createAction(&menu, {"clouds.editType", tr("&Edit Type")}, showPage(0)));
        menu.addAction(createAction(
            &menu, {"clouds.editInteractions", tr("Edit &Interactions"), {}, {Qt::Key_I}},
            showPage(1)));
        menu.addSeparator();
        types->addTab(
            scrolling(createTypeForm(m_context, addTypeCommands(m_context, menu, showPage(0)))),
            tr("Type"));
        types->addTab(scrolling(createRelationsPanel(m_context)), tr("Interactions"));
        m_inspector =
            scrolling(createObjectForm(m_context, addObjectCommands(m_context, places.sceneMenu)));
        return {{"sceneDock", tr("Scene"), scrolling(createSceneForm(m_context))},
                {"materialDock", tr("Material"), types},
                {"inspectorDock", tr("Inspector"), m_inspector}};
    }

    void attach(Document &document) override
    {
        m_mesher.forget();
        m_context.attach(document);
        m_spriteView.reset();
    }

    void inspectObjects() override { Q_EMIT panelWanted(m_inspector); }

    void annotate(const Snapshot &world, const Camera &camera, QPainter &painter) const override
    {
        const Perspective perspective = OrbitCamera::of(camera).perspective();
        if (m_spriteView.isShown())
            m_spriteView.draw(drawings().particles, CloudSnapshot::of(world).setup.appearance,
                              perspective.viewport, painter);
        drawObjectMarks(m_context, perspective, painter);
    }

    QString creationText() const override { return tr("New Particle C&louds"); }
    QString importText() const override { return tr("Import &Pixel Particle Palooza Scene…"); }

    /// No dialog is shown, as every setting can be changed afterwards.
    std::optional<Design> askForDesign(QWidget * /*parent*/) const override
    {
        WorldSetup world = defaultWorld();
        world.objects.list = {{.name = tr("Box Cloud").toStdString(),
                               .pose = {{0, 0.5, 0}},
                               .size = glm::dvec3(1.2),
                               .count = 15 * 15 * 15}};
        return cloudDesign(world);
    }

    bool takesPictures() const override { return false; }
    QString importFilter() const override { return tr("Pixel Particle Palooza scenes (*.json)"); }

    std::optional<ImportResult> askToImport(QWidget *parent, const QString &path,
                                            const std::optional<Draft> & /*open*/) const override
    {
        std::optional<ImportResult> result;
        runJob(parent, {tr("Importing…"), tr("The file could not be imported.")},
               [&](const Progress &progress) {
                   const Imported imported =
                       cloudKind().importer.importFile(path, {}, nullptr, progress);
                   result = {ImportResult::Target::NewScene, {imported.design}, imported.report};
               });
        return result;
    }

    std::vector<Exporter> exporters() const override { return exportersOf(m_context); }

private:
    /// The tools are listed in the order of `ToolId`.
    static std::vector<controls::Alternative<ToolId>> toolList()
    {
        return {{ToolId::Move,
                 {"clouds.move",
                  tr("Mo&ve Objects"),
                  Icon::Move,
                  {Qt::Key_V},
                  tr("Drag an object, an arrow or a ring · Scene ▸ Add places one · right button "
                     "orbits")}},
                {ToolId::Spray,
                 {"clouds.spray",
                  tr("&Spray"),
                  Icon::Spray,
                  {Qt::Key_S},
                  tr("Hold to spray the chosen type · Shift erases · right button orbits")}},
                {ToolId::Erase,
                 {"clouds.erase",
                  tr("&Erase"),
                  Icon::Eraser,
                  {Qt::Key_E},
                  tr("Removes this layer's particles, or the run's, at any depth · right button "
                     "orbits")}}};
    }

    void showChoice()
    {
        if (m_context.choice())
            inspectObjects();
        Q_EMIT viewChanged();
    }

    void showSprite(bool isShown) const
    {
        m_context.change([isShown](ToolValues &values) { values.showsSprite = isShown; });
    }

    const Mesher::Drawings &drawings() const
    {
        return m_mesher.drawingsOf(m_context.document().world(), m_context.values().style);
    }

    // The camera and the exporters are made by const functions, yet change these later.
    mutable CloudToolContext m_context;
    mutable Mesher m_mesher;
    SpriteView m_spriteView{m_context};
    /// The sprite is drawn over the whole canvas, so the renderers then have nothing to draw.
    DrawingSource m_drawing = [this, nothing = Drawing()] {
        return m_spriteView.isShown() ? nothing : drawings().withSolids;
    };
    QWidget *m_inspector = nullptr;
};

} // namespace

std::unique_ptr<KindEditor> createCloudEditor()
{
    return std::make_unique<CloudEditor>();
}

} // namespace silt::clouds
