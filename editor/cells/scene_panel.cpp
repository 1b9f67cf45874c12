#include "editor/cells/scene_panel.h"

#include "core/cells/design/cell_setup.h"
#include "editor/cells/objects/name_choices.h"
#include "editor/cells/objects/play_rows.h"
#include "editor/cells/scenery/scenery_rows.h"

namespace silt::cells {
namespace {

constexpr auto seedRow = "scene.seed";

} // namespace

ScenePanel::ScenePanel(QWidget *parent)
    : Form(parent)
{
    const Ref<Settings> settings = [this] { return &m_settings; };
    addNumber({"scene.gravity", tr("Gravity"), tr("As a multiple of the usual.")},
              memberOf(settings, &Settings::gravity),
              {Settings::minGravity, Settings::maxGravity, 0.1, "×"});
    addChoice({"scene.gravityDirection", tr("It pulls"),
               tr("Liquids have waves and pressure only while gravity pulls down.")},
              memberOf(settings, &Settings::gravityDirection),
              {tr("Down"), tr("Left"), tr("Right"), tr("Up"), tr("Not at all")});
    addNumber({"scene.ambient", tr("Ambient"),
               tr("The temperature of the air, and of new cells that have none of their own.")},
              memberOf(settings, &Settings::ambient),
              {minTemperature, maxTemperature, 5, tr("°C")});
    addFlag({"scene.airInsulates", tr("The air insulates"),
             tr("Heat then passes only between cells that touch, so ice and lava last.")},
            memberOf(settings, &Settings::airInsulates));
    addFlag({"scene.solidsStay", tr("Cut solids stay"),
             tr("A piece that loses its support then hangs in the air. Loose layers still move.")},
            memberOf(settings, &Settings::solidsStay));
    addNumber({"scene.wind", tr("Wind"), tr("To the right, or to the left if it is below zero.")},
              memberOf(settings, &Settings::wind),
              {-Settings::maxWind, Settings::maxWind, 0.1, tr("cells/tick")});
    addChoice({"scene.edges", tr("Edges"), tr("Cells fall out through open edges.")},
              memberOf(settings, &Settings::edges), {tr("Solid"), tr("Open")});
    addText({seedRow, tr("Seed"),
             tr("The same seed always gives the same run. Changing it stops this one.")},
            [this] { return &m_seed; });
    addSceneryRows(*this, m_scenery);
    addLevelRows(*this, memberOf(settings, &Settings::level), [this] { return m_document; });

    connect(this, &Form::edited, this, &ScenePanel::commit);
}

void ScenePanel::setDocument(Document &document)
{
    m_document = &document;
    connect(&document, &Document::designChanged, this, &ScenePanel::load);
    load();
}

void ScenePanel::load()
{
    m_settings = CellSetup::of(*m_document->design().setup).world().settings;
    m_scenery = m_document->design().scenery;
    m_seed = std::to_string(static_cast<std::uint64_t>(m_document->design().seed));
    refresh();
}

void ScenePanel::commit(const QString &rowId)
{
    if (rowId == seedRow) {
        commitSeed();
        return;
    }
    if (rowId.startsWith("scenery.")) {
        commitScenery(rowId);
        return;
    }
    if (rowId.startsWith("level.")) {
        commitLevel(rowId);
        return;
    }
    WorldSetup world = CellSetup::of(*m_document->design().setup).world();
    world.settings = m_settings;
    m_document->changeSetup(textOfEditIn(*this, rowId), std::make_shared<CellSetup>(world), rowId);
}

void ScenePanel::commitLevel(const QString &rowId)
{
    if (std::optional<Puzzle> &puzzle = m_settings.level.puzzle) {
        for (Allowance &allowance : puzzle->allowances)
            suitMaterial(*m_document, allowance);
    }
    WorldSetup world = CellSetup::of(*m_document->design().setup).world();
    if (std::exchange(world.settings.level, m_settings.level) != m_settings.level)
        m_document->changeSetup(textOfEditIn(*this, rowId), std::make_shared<CellSetup>(world),
                                isButtonRow(rowId) ? QString() : rowId);
    load();
}

void ScenePanel::commitScenery(const QString &rowId)
{
    Draft draft = m_document->draft();
    if (std::exchange(draft.design.scenery, m_scenery) != m_scenery)
        m_document->changeLooks(textOfEditIn(*this, rowId), std::move(draft), rowId);
    load();
}

void ScenePanel::commitSeed()
{
    bool isNumber = false;
    const qlonglong seed = QString::fromStdString(m_seed).toLongLong(&isNumber);
    Draft draft = m_document->draft();
    if (!isNumber || seed < 0 || seed > Design::maxSeed)
        Q_EMIT m_document->announced(
            tr("A seed is a whole number from 0 to %1.").arg(Design::maxSeed));
    else if (std::exchange(draft.design.seed, static_cast<Seed>(seed)) != static_cast<Seed>(seed))
        m_document->change(tr("Set %1").arg(tr("Seed")), std::move(draft));
    load();
}

} // namespace silt::cells
