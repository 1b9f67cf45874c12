#include "editor/terrain/material_panel.h"

#include "core/io/naming.h"
#include "editor/widgets/actions.h"

#include <QMenu>

namespace silt::terrain {

MaterialPanel::MaterialPanel(TerrainToolContext &context, QMenu &menu, QWidget *parent)
    : Form(parent)
    , m_context(context)
{
    const Ref<Material> material = [this] { return &m_material; };
    addMaterialText({"ground.name", tr("Name")}, memberOf(material, &Material::name));
    addMaterialText({"ground.description", tr("Description")},
                    memberOf(material, &Material::description));
    addColour({"ground.dark", tr("Dark colour")}, memberOf(material, &Material::dark));
    addColour({"ground.light", tr("Light colour")}, memberOf(material, &Material::light));
    addChoice({"ground.texture", tr("Texture")}, memberOf(material, &Material::texture),
              {tr("Grains"), tr("Pebbles"), tr("Lumps"), tr("Slick"), tr("Crystals"), tr("Bands")});
    const Ref<double> repose =
        addOptional({"ground.loose", tr("Loose"), tr("Otherwise it never moves, like rock.")},
                    memberOf(material, &Material::repose), 30.0);
    addNumber({"ground.repose", tr("Angle of repose"), tr("The steepest slope at which it lies.")},
              repose, {Material::minRepose, Material::maxRepose, 1, "°"});
    const Ref<Material> loose =
        onlyIf(material, [](const Material &each) { return each.repose.has_value(); });
    addNumber(
        {"ground.compaction", tr("Compaction"),
         tr("The share of what an object presses down on that packs in, rather than being squeezed "
            "out.")},
        memberOf(loose, &Material::compaction), {0, 1});
    addNumber({"ground.washing", tr("Washes away"), tr("How readily rain takes it.")},
              memberOf(loose, &Material::washing), {0, 1});
    addNumber({"ground.blowing", tr("Blows away"), tr("How readily wind takes it.")},
              memberOf(loose, &Material::blowing), {0, 1});
    const QString hint = tr("It counts only in the force on an object.");
    addNumber({"ground.density", tr("Density"), hint}, memberOf(loose, &Material::density),
              {0, Material::maxDensity, 50, tr("kg/m³")});
    addNumber({"ground.cohesion", tr("Cohesion"), hint}, memberOf(loose, &Material::cohesion),
              {0, Material::maxCohesion, 500, tr("Pa")});

    menu.addAction(createAction(this, {"terrain.editMaterial", tr("&Edit Material")},
                                [this] { Q_EMIT wanted(); }));
    menu.addAction(createAction(this,
                                {.id = "terrain.newMaterial",
                                 .text = tr("&Duplicate"),
                                 .hint = tr("A new material that starts out like this one.")},
                                [this] { duplicate(); }));
    connect(this, &Form::edited, this, &MaterialPanel::commit);
    connect(&context, &TerrainToolContext::designChanged, this, &MaterialPanel::load);
}

void MaterialPanel::load()
{
    m_material = m_context.setup().materials()[m_context.material()];
    refresh();
}

void MaterialPanel::commit(const QString &rowId)
{
    std::vector<Material> materials = m_context.setup().materials().all();
    const auto index = static_cast<std::size_t>(m_context.material());
    if (!m_material.name.empty() && std::exchange(materials[index], m_material) != m_material) {
        m_context.document().changeSetup(
            tr("Edit %1").arg(materialText(m_material.name).simplified()),
            m_context.setup().withMaterials(std::make_shared<MaterialTable>(std::move(materials))),
            rowId + QString::number(index));
    }
    load();
}

void MaterialPanel::duplicate()
{
    const MaterialTable &table = m_context.setup().materials();
    std::vector<Material> materials = table.all();
    const auto index = static_cast<int>(materials.size());
    if (index == maxMaterials) {
        Q_EMIT m_context.document().announced(
            tr("A terrain has at most %1 materials.").arg(maxMaterials));
        return;
    }
    Material copy = m_material;
    copy.id = unusedId(QString::fromStdString(copy.id), {}, isAmong(materials, &Material::id))
                  .toStdString();
    copy.name = nameOfCopy(copy.name, materials).toStdString();
    materials.push_back(copy);
    const QString text = tr("Add %1").arg(QString::fromStdString(copy.name).simplified());
    m_context.document().changeSetup(
        text,
        m_context.setup().withMaterials(std::make_shared<MaterialTable>(std::move(materials))));
    m_context.document().setCurrentSubstance(SubstanceId{index});
    Q_EMIT wanted();
}

} // namespace silt::terrain
