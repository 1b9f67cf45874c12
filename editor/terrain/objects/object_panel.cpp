#include "editor/terrain/objects/object_panel.h"

#include "core/terrain/formats/object_json.h"
#include "editor/terrain/objects/object_edits.h"

#include <QStringListModel>

namespace silt::terrain {
namespace {

constexpr auto objectRow = "body.chosen";
constexpr auto keyRow = "body.key";

} // namespace

ObjectPanel::ObjectPanel(TerrainToolContext &context, const QList<QAction *> &commands,
                         QWidget *parent)
    : Form(parent)
    , m_context(context)
    , m_objectNames(new QStringListModel(this))
    , m_keyNames(new QStringListModel(this))
    , m_materialNames(new QStringListModel(this))
{
    addCommands(commands);
    addIndex(
        {objectRow, tr("Object")}, m_objectNames,
        [this] { return m_choice ? static_cast<int>(m_choice->object) + 1 : 0; },
        [this](int index) {
            m_context.choose(index > 0 ? std::optional(Choice{static_cast<std::size_t>(index - 1)})
                                       : std::nullopt);
        });
    addNote(Tr::tr("An object is edited here. Add one, or click one with Move Objects (V)."),
            [this] { return !m_choice; });
    const Ref<SceneObject> object = [this] {
        return m_choice && !m_context.world().objects.isLocked ? &m_object : nullptr;
    };
    addPath(object);
    addHeading(tr("Object"), [=] { return object() != nullptr; });
    addText({"body.name", tr("Name")}, memberOf(object, &SceneObject::name));
    addNumber({"body.scale", tr("Scale")}, memberOf(object, &SceneObject::scale),
              {limits::minScale, limits::maxScale, 0.1, "×"});
    addColour({"body.colour", tr("Colour")}, memberOf(object, &SceneObject::colour));
    addFlag(
        {"body.follows", tr("Follows the ground"),
         tr("It rises, falls and leans with the ground, as if its keys were made on the level.")},
        memberOf(object, &SceneObject::followsGround));
    addSpout(object);
    connect(this, &Form::edited, this, &ObjectPanel::commit);
    connect(&context, &TerrainToolContext::chosen, this, &ObjectPanel::load);
    connect(&context, &TerrainToolContext::designChanged, this, &ObjectPanel::load);
}

void ObjectPanel::addPath(const Ref<SceneObject> &object)
{
    const Ref<SceneObject> keyed =
        onlyIf(object, [](const SceneObject &each) { return each.keys.size() > 1; });
    addIndex(
        {keyRow, tr("Key"), tr("What the gizmo and the keyboard move.")}, m_keyNames,
        [=, this] {
            return keyed() ? std::optional(
                                 key() ? static_cast<int>(key() - m_object.keys.data()) + 1 : 0)
                           : std::nullopt;
        },
        [this](int index) {
            m_context.change([](TerrainToolContext::Values &values) { values.tool.reset(); });
            m_context.choose(
                Choice{m_choice.value_or(Choice()).object,
                       index > 0 ? std::optional<std::size_t>(index - 1) : std::nullopt});
        });
    addWhole(
        {"body.tick", tr("Tick"), tr("When the object gets there. The later keys move along.")},
        [=, this] { return keyed() && key() ? &m_tick : nullptr; }, {0, limits::lastKeyTick, 5});
    const auto part = [=, this](glm::dvec3 Pose::*vector, int axis) -> Ref<double> {
        return [=, this] { return object() && key() ? &(key()->pose.*vector)[axis] : nullptr; };
    };
    const Range metres{-limits::metres, limits::metres, 0.01, tr("m")};
    const Range degrees{-limits::degrees, limits::degrees, 5, "°"};
    addNumber({"body.x", tr("X")}, part(&Pose::position, 0), metres);
    addNumber({"body.y", tr("Y (up)")}, part(&Pose::position, 1), metres);
    addNumber({"body.z", tr("Z")}, part(&Pose::position, 2), metres);
    addNumber({"body.yaw", tr("Yaw")}, part(&Pose::angles, 1), degrees);
    addNumber({"body.pitch", tr("Pitch")}, part(&Pose::angles, 2), degrees);
    addNumber({"body.roll", tr("Roll")}, part(&Pose::angles, 0), degrees);
    addWhole({"body.laps", tr("Laps"),
              tr("How often it goes through its keys, each time from where it has got to.")},
             memberOf(keyed, &SceneObject::laps), {1, limits::laps, 1});
}

void ObjectPanel::addSpout(const Ref<SceneObject> &object)
{
    const Ref<Spout> spout =
        addOptional({"body.pours", tr("Pours")}, memberOf(object, &SceneObject::spout));
    addChoice({"body.material", tr("Material")}, memberOf(spout, &Spout::material),
              m_materialNames);
    addNumber({"body.rate", tr("Rate")}, memberOf(spout, &Spout::litresASecond),
              {0, limits::litresASecond, 0.1, tr("l/s")});
    const Ref<std::optional<int>> until = [=, this] { return spout() ? &m_until : nullptr; };
    addWhole({"body.until", tr("End tick")}, addOptional({"body.ends", tr("Ends")}, until, 600),
             {0, limits::lastKeyTick, 60});
}

Keyframe *ObjectPanel::key()
{
    if (m_choice && m_choice->key)
        return &m_object.keys[*m_choice->key];
    return m_object.keys.size() == 1 ? m_object.keys.data() : nullptr;
}

void ObjectPanel::load()
{
    const std::vector<SceneObject> &objects = m_context.world().objects.list;
    m_choice = m_context.choice();
    m_object = m_choice ? objects[m_choice->object] : SceneObject();
    m_tick = key() ? static_cast<int>(key()->tick) : 0;
    const Tick until = m_object.spout.value_or(Spout()).until;
    m_until = until <= limits::lastKeyTick ? std::optional<int>(until) : std::nullopt;

    QStringList names{tr("None")};
    for (const SceneObject &object : objects)
        names.append(QString::fromStdString(object.name));
    setTexts(*m_objectNames, names);
    names = {tr("The whole path")};
    for (const Keyframe &each : m_object.keys)
        names.append(tr("At tick %1").arg(each.tick));
    setTexts(*m_keyNames, names);
    names.clear();
    for (const Substance &substance : m_context.setup().substances())
        names.append(substance.name);
    setTexts(*m_materialNames, names);
    refresh();
}

void ObjectPanel::commit(const QString &rowId)
{
    if (!m_choice || rowId == objectRow || rowId == keyRow)
        return;
    const auto [index, chosenKey] = *m_choice;
    std::vector<Keyframe> &keys = m_object.keys;
    if (const std::size_t first = chosenKey.value_or(0); chosenKey) {
        const Tick earliest = first > 0 ? keys[first - 1].tick + 1 : 0;
        const Tick delay = std::min(std::max<Tick>(m_tick, earliest) - keys[first].tick,
                                    limits::lastKeyTick - keys.back().tick);
        for (Keyframe &later : std::span(keys).subspan(first))
            later.tick += delay;
    }
    if (m_object.spout)
        m_object.spout->until = m_until ? *m_until : lastTick;
    replaceObject(m_context, index, SceneObject(m_object), tr("Edit %1"),
                  QString("%1 %2 %3").arg(rowId).arg(index).arg(chosenKey.value_or(0)));
    load();
}

} // namespace silt::terrain
