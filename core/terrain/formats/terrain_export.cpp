#include "core/terrain/formats/terrain_export.h"

#include "core/base/decimal.h"
#include "core/formats/mesh_reduction.h"
#include "core/formats/mesh_writer.h"
#include "core/formats/picture_file.h"
#include "core/formats/signed_png.h"
#include "core/io/file_writer.h"
#include "core/io/json.h"
#include "core/terrain/formats/ground_maps.h"
#include "core/terrain/formats/picture/pictures.h"
#include "core/terrain/formats/picture/surface.h"

#include <QDir>
#include <QtEndian>

namespace silt::terrain {
namespace {

/// This limit keeps an exported OBJ file small enough for Silt to read back.
constexpr std::int64_t maxMeshColumns = std::int64_t{1200} * 1200;

class GroundExport
{
public:
    GroundExport(const TerrainSnapshot &world, const QString &path, const ExportPlan &plan)
        : m_ground(groundOf(world))
        , m_path(path)
        , m_suffix(QFileInfo(path).suffix().toLower())
        , m_plan(plan)
    {
    }

    Warnings write()
    {
        withErrorContext(m_path, [this] {
            if (m_suffix == "csv")
                m_writer.add(m_path, encodeHeightTable(m_ground));
            else if (m_suffix == "png" || m_suffix == "r16")
                addHeightMap();
            else if (m_suffix == "obj" || m_suffix == "gltf" || m_suffix == "glb")
                addMesh();
            else
                throw Error(
                    Tr::tr("terrain exports to a .png, .r16, .csv, .obj, .gltf or .glb file"));
            addMaps();
        });
        m_writer.commit();
        return m_warnings;
    }

private:
    void addHeightMap()
    {
        const WorldSetup &setup = m_ground.setup;
        const Height topmost = topmostOf(m_ground.state.tiles);
        const Height white = std::max(m_plan.white ? setup.heightOf(*m_plan.white) : topmost, 1);
        if (topmost > white)
            m_warnings.append(
                Tr::tr("Whatever is higher than %1 m is cut off.").arg(m_plan.white.value_or(0)));
        const QImage picture = heightMapOf(m_ground, white, m_plan.size.value_or(setup.size));
        QByteArray bytes = m_suffix == "png" ? encodePng(picture) : QByteArray();
        for (int y = 0; m_suffix == "r16" && y < picture.height(); ++y) {
            QByteArray row(qsizetype{2} * picture.width(), 0);
            qToLittleEndian<quint16>(picture.constScanLine(y), picture.width(), row.data());
            bytes += row;
        }
        m_writer.add(m_path, bytes);

        const auto spanOf = [&](int columns) {
            return roundedToTwelveDigits((columns - 1) * setup.cell);
        };
        const Json scale =
            Json::object({{"generator", "Silt"},
                          {"samples", Json::list({picture.width(), picture.height()})},
                          {"width", spanOf(setup.size.width)},
                          {"length", spanOf(setup.size.height)},
                          {"black", 0},
                          {"white", setup.metresOf(white)},
                          {"unit", "m"}});
        // An export that never asked for this file is not refused because of it.
        const auto isOurs = [](const QByteArray &old) {
            return old.contains(R"("generator": "Silt")");
        };
        if (const QString path = m_path + ".json"; m_writer.mayAddSideFile(path, isOurs))
            m_writer.addSideFile(path, scale.toText(), isOurs);
        else
            m_warnings.append(Tr::tr("The scale is not written, as %1 is another file.")
                                  .arg(QFileInfo(path).fileName()));
    }

    void addMesh()
    {
        const WorldSetup &setup = m_ground.setup;
        int stride = m_plan.stride;
        while (setup.size.area() / stride / stride > maxMeshColumns)
            ++stride;
        if (stride != m_plan.stride)
            m_warnings.append(
                Tr::tr(
                    "The terrain is too large for one mesh, which has one column in %1 each way.")
                    .arg(stride));
        Model model =
            m_plan.isTopAlone ? topSurfaceOf(m_ground, stride) : closedSurfaceOf(m_ground, stride);
        if (m_plan.triangles)
            model = reduced(model, *m_plan.triangles);
        if (model.triangles.empty())
            throw Error(Tr::tr("the terrain is empty, so it has no surface"));
        if (std::ssize(model.triangles) > m_plan.triangles.value_or(INT_MAX))
            m_warnings.append(Tr::tr("The mesh could not be reduced below %1 triangles.")
                                  .arg(model.triangles.size()));
        const Draping draping{glm::dvec2(setup.size.width, setup.size.height) * setup.cell,
                              m_plan.isTopAlone ? encodePng(colourMapOf(m_ground)) : QByteArray()};
        const auto encode =
            m_suffix == "obj" ? encodeObj : (m_suffix == "gltf" ? encodeGltf : encodeGlb);
        m_writer.add(m_path, encode(model, draping));
    }

    void addMaps()
    {
        const QFileInfo file(m_path);
        const auto pathOf = [&](const QString &name) {
            return file.dir().filePath(file.completeBaseName() + '-' + name + ".png");
        };
        const auto add = [&](const QString &name, const QImage &picture) {
            m_writer.addSideFile(pathOf(name), encodeSignedPng(picture), isSignedPng);
        };
        if (m_plan.hasNormalMap)
            add("normals", normalMapOf(m_ground));
        if (m_plan.hasColourMap)
            add("texture", colourMapOf(m_ground));
        const std::vector<Material> &materials = m_ground.setup.materials->all();
        const Volumes volumes = m_ground.state.volumes();
        for (std::size_t index = 0; m_plan.hasMasks && index < materials.size(); ++index) {
            const QString name = "mask-" + QString::fromStdString(materials[index].id);
            // An earlier export's mask would otherwise pass for one of this ground.
            if (volumes.each[index] > 0)
                add(name, maskOf(m_ground, static_cast<MaterialId>(index)));
            else if (m_writer.mayAddSideFile(pathOf(name), isSignedPng))
                m_writer.remove(pathOf(name));
        }
    }

    TerrainSnapshot m_ground;
    QString m_path;
    QString m_suffix;
    const ExportPlan &m_plan;
    FileWriter m_writer;
    Warnings m_warnings;
};

} // namespace

Warnings exportTerrain(const TerrainSnapshot &world, const QString &path, const ExportPlan &plan)
{
    if (!plan.view)
        return GroundExport(world, path, plan).write();
    auto [look, perspective] = *plan.view;
    perspective.frame(boundsOf(world));
    writeOutput(path, encodePng(pictureOf(world, look, perspective)));
    return {};
}

} // namespace silt::terrain
