#include "core/cells/formats/levels/ldtk.h"
#include "core/cells/formats/levels/ldtk/entities.h"
#include "core/cells/formats/levels/ldtk/entity_types.h"
#include "core/cells/formats/levels/ldtk/int_grid.h"
#include "core/cells/formats/levels/ldtk/layer_stack.h"
#include "core/cells/formats/levels/ldtk/level_pictures.h"
#include "core/cells/formats/levels/tiled/scene_objects.h"
#include "core/cells/formats/levels/tiled/sprite.h"

namespace silt::cells {
namespace ldtk {
namespace {

MapFrame frameOf(const JsonNode &level, const Project &project, const LdtkImport &how,
                 Warnings &warnings)
{
    const QRectF pixels(0, 0, level["pxWid"].toInt(1, maxDistance),
                        level["pxHei"].toInt(1, maxDistance));
    return MapFrame::covering(pixels, {project.gridSize(), project.gridSize()}, how.cellsPerTile,
                              std::nullopt, warnings);
}

class LevelReader
{
public:
    LevelReader(const Project &project, JsonNode node, const MaterialTable &materials,
                const LdtkImport &how)
        : m_project(project)
        , m_node(std::move(node))
        , m_frame(frameOf(m_node, project, how, m_level.report.warnings))
        , m_known(materials)
        , m_materials(materials)
        , m_pictures(project, m_frame, how.readBeside, m_level.report)
        , m_stack(m_frame.size, how.keepsColours ? LayerStack::Tinted::Everything
                                                 : LayerStack::Tinted::SolidsAndPowders)
    {
    }

    Level read(const Progress &progress)
    {
        // A layer with values and tiles makes two of the scene's, and the background one.
        constexpr std::size_t maxLayers = Design::maxLayers / 2 - 1;
        std::vector<JsonNode> layers = m_node["layerInstances"].items(0, maxLayers);
        std::ranges::reverse(layers);
        WorkBudget().spend(m_frame.size.area() * std::ssize(layers));
        m_hasIntGrid = std::ranges::any_of(layers, hasValues);

        addBackground();
        std::vector<MapLayer> entities;
        const double share = 1 / static_cast<double>(layers.size() + 1);
        for (double done = 0; const JsonNode &layer : layers) {
            progress.report(done);
            if (!listIn(layer, "entityInstances").empty())
                entities.push_back(entitiesOf(layer, m_level.report));
            addValuesOf(layer);
            addTilesOf(layer, progress.part(done, done + share));
            done += share;
        }
        m_level.layers = m_stack.finish();
        m_level.world.settings.objects = sceneObjectsOf(
            entities, m_frame, entityTypesOf(m_project, m_frame), m_materials, m_level.report);
        m_level.world.size = m_frame.size;
        m_level.world.materials = m_materials.table();
        m_level.report.note({Tr::tr("fields of the level"),
                             {},
                             std::ssize(listIn(m_node, "fieldInstances")),
                             Mapping::Fit::LeftOut});
        return std::move(m_level);
    }

private:
    void addBackground()
    {
        if (const std::optional<JsonNode> colour = given(m_node, "__bgColor")) {
            m_level.scenery.sky = {colour->toColour()};
            m_level.report.note({Tr::tr("background colour"), Tr::tr("the sky"), 1});
        }
        if (const QImage picture = m_pictures.backgroundOf(m_node); !picture.isNull()) {
            m_stack.addPicture({.name = Tr::tr("Background"), .backdrop = Backdrop()}, picture,
                               m_materials.table());
            m_level.report.note({Tr::tr("background picture"), Tr::tr("a backdrop"), 1});
        }
    }

    void addValuesOf(const JsonNode &layer)
    {
        if (!hasValues(layer))
            return;
        const ContentPointer cells =
            cellsOfIntGrid(layer, m_project, m_frame, m_known, m_materials, m_level.report);
        m_stack.addCells({.name = layer["__identifier"].toString(),
                          .content = cells,
                          .isVisible = isShown(layer)},
                         m_materials.table());
    }

    void addTilesOf(const JsonNode &node, const Progress &progress)
    {
        const QImage picture = m_pictures.tilesOf(node, progress);
        if (picture.isNull())
            return;
        const QString name = node["__identifier"].toString();
        const JsonNode definition = m_project.definition("layers", node["layerDefUid"]);
        const Backdrop backdrop{
            .opacity = std::clamp(numberIn(node, "__opacity", 1), 0.0, 1.0),
            .parallax = std::clamp(1 - numberIn(definition, "parallaxFactorX"), 0.0, 2.0)};
        Mapping mapping{Tr::tr("tiles of %1").arg(name), Tr::tr("a backdrop"),
                        std::ssize(listIn(node, "gridTiles"))
                            + std::ssize(listIn(node, "autoLayerTiles"))};
        Layer layer{.name = hasValues(node) ? name + " (tiles)" : name, .isVisible = isShown(node)};
        if (m_hasIntGrid || backdrop.parallax != 1) {
            layer.backdrop = backdrop;
            if (m_stack.addPicture(layer, picture, m_materials.table()))
                mapping.target = Tr::tr("tints, and a backdrop");
        } else {
            addWall(layer, picture, backdrop.opacity);
            mapping = {mapping.source, "wall", mapping.count, Mapping::Fit::Approximated};
        }
        m_level.report.note(mapping);
    }

    /// Without an IntGrid, only the tiles can say where the level is solid.
    void addWall(Layer layer, const QImage &picture, double opacity)
    {
        Sprite sprite{.material = m_materials.provideNamed("wall", Phase::Fixed, {128, 128, 128}),
                      .keepsColours = true,
                      .isScenery = true};
        const QColor tint(255, 255, 255, layer.isVisible ? qRound(255 * opacity) : 255);
        sprite.draw(picture.convertToFormat(QImage::Format_ARGB32), tint, picture.rect(), {},
                    picture.rect());
        Underlay nothing;
        SpriteCanvas canvas(m_frame.size, layer.isVisible ? m_underlay : nothing);
        m_level.report.note({Tr::tr("pixels that are under half opaque"),
                             {},
                             canvas.drawSprite(sprite, {}).tooFaint,
                             Mapping::Fit::LeftOut});
        layer.content = canvas.finish();
        m_stack.addCells(layer, m_materials.table());
    }

    Level m_level;
    const Project &m_project;
    JsonNode m_node;
    MapFrame m_frame;
    StandIns m_known;
    StandIns m_materials;
    LevelPictures m_pictures;
    LayerStack m_stack;
    Underlay m_underlay;
    bool m_hasIntGrid = false;
};

} // namespace
} // namespace ldtk

QStringList ldtkLevelNames(const QByteArray &project)
{
    return ldtk::Project(project).levelNames();
}

Level readLdtkLevel(const QByteArray &bytes, const MaterialTable &materials, const LdtkImport &how,
                    const Progress &progress)
{
    const ldtk::Project project(bytes);
    const ldtk::Project::Entry &entry = project.level(how.level.value_or("1"));
    const QString external = ldtk::given(entry.node, "layerInstances")
                                 ? QString()
                                 : ldtk::textIn(entry.node, "externalRelPath");
    Level level = withFileContext(external, [&] {
        const std::optional<QByteArray> own =
            external.isEmpty() ? std::nullopt : how.readBeside(MapFiles::pathOf({}, external));
        if (!own && !external.isEmpty())
            throw Error(Tr::tr("the level's file is missing"));
        return ldtk::LevelReader(project, own ? JsonNode::parse(*own) : entry.node, materials, how)
            .read(progress);
    });

    ImportReport &report = level.report;
    const QStringList names = project.levelNames();
    report.note({Tr::tr("other levels"), {}, names.size() - 1, Mapping::Fit::LeftOut});
    if (!how.level && names.size() > 1) {
        constexpr int maxListed = 12;
        report.warnings.append(
            Tr::tr("This is the first of its levels. Choose one with --level: %1.")
                .arg(names.mid(0, maxListed).join(", ") + (names.size() > maxListed ? ", …" : "")));
    }
    std::ranges::stable_sort(report.mappings, {}, &Mapping::fit);
    report.warnings.removeDuplicates();
    return level;
}

} // namespace silt::cells
