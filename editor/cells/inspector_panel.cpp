#include "editor/cells/inspector_panel.h"

#include "core/cells/design/logic_faults.h"
#include "editor/cells/bodies/body_owners.h"
#include "editor/cells/bodies/joint_rows.h"
#include "editor/cells/objects/field_rows.h"
#include "editor/cells/objects/group_edits.h"
#include "editor/cells/objects/link_rows.h"
#include "editor/cells/objects/name_choices.h"
#include "editor/cells/objects/object_edits.h"
#include "editor/cells/objects/object_types.h"
#include "editor/cells/objects/play_rows.h"
#include "editor/cells/objects/shared_edits.h"
#include "editor/document/step_text.h"

#include <QFormLayout>
#include <QMenu>
#include <QPushButton>
#include <QStringListModel>
#include <set>

namespace silt::cells {
namespace {

constexpr auto chooserRow = "object.chosen";

Ref<SceneObject> ofType(const Ref<SceneObject> &object, SceneObject::Type type)
{
    return onlyIf(object, [=](const SceneObject &each) { return each.type == type; });
}

/// Returns a sentence if a file with the object would not open.
std::optional<QString> obstacleToSaving(const SceneObject &object)
{
    std::set<std::string> keys;
    for (const SceneObject::Property &property : object.properties) {
        if (!keys.insert(property.name).second)
            return InspectorPanel::tr("The object has a property with that key already.");
    }
    if (object.isActor()
        && std::max(object.box.size.width, object.box.size.height) > SceneObject::maxActorSide)
        return InspectorPanel::tr("A player or a creature has at most %1 cells a side.")
            .arg(SceneObject::maxActorSide);
    if (object.sprite && object.sprite->frameSize().area() == 0)
        return InspectorPanel::tr("The sheet has too few pixels for that many frames.");
    return std::nullopt;
}

} // namespace

InspectorPanel::InspectorPanel(ToolOptions &options, QMenu &menu, BodyReadings &readings,
                               QWidget *parent)
    : Form(parent)
    , m_options(options)
    , m_readings(readings)
    , m_objectNames(new QStringListModel(this))
    , m_materialNames(new QStringListModel(this))
{
    addIndex(
        {chooserRow, tr("Object")}, m_objectNames,
        [this]() -> std::optional<int> {
            if (m_options.chosenObjects().size() > 1)
                return std::nullopt;
            return chosen() ? static_cast<int>(chosen() - m_layer.objects.data()) + 1 : 0;
        },
        [this](int index) {
            m_options.chooseObject(index > 0 ? std::optional<std::size_t>(index - 1)
                                             : std::nullopt);
        });
    addNote(tr("Objects are edited here. Place one with its tool, or choose one above. Point at a "
               "body for its mass and speed."),
            [this] { return m_options.chosenObjects().empty(); });
    addReading({"object.several"}, [this] { return remarkOnSeveral(); });
    const Ref<SceneObject> object = [this] { return m_layer.isLocked ? nullptr : chosen(); };
    const Ref<SceneObject> single = [=, this] { return editedIndex() ? object() : nullptr; };
    addText({"object.name", tr("Name")}, memberOf(single, &SceneObject::name));
    addReading({"joint.remark"}, [this] { return m_remark; });
    addReading({"object.faults"}, [this] { return m_faults; });
    addReading({"object.type", tr("Type")}, [this] {
        return chosen() && !chosen()->placing ? std::optional(typeNameOf(chosen()->type))
                                              : std::nullopt;
    });
    addFieldRows(*this, object, m_layer);
    addBehaviour(object);
    addJointRows(*this, object);
    addPlayRows(*this, object, [this] { return m_document; });
    addPlacement(object);
    // These rows come and go with the links, so they lie below the settings.
    addLinkRows(
        *this, [this] { return editedIndex(); },
        [this] { return CellToolContext{*m_document, m_options}; });
    addProperties(object);
    addButtons(menu);
    connect(this, &Form::edited, this, &InspectorPanel::commit);
    connect(&options, &ToolOptions::objectChosen, this, &InspectorPanel::load);
}

void InspectorPanel::setDocument(Document &document)
{
    m_document = &document;
    connect(&document, &Document::designChanged, this, &InspectorPanel::load);
    connect(&document, &Document::studyChanged, this, &InspectorPanel::load);
    // In another design or run, the same id means another body.
    const auto forgetBody = [this] { m_body = BodyId::None; };
    connect(&document, &Document::designChanged, this, forgetBody);
    connect(&document.playback(), &Playback::runChanged, this, forgetBody);
    forgetBody();
    m_options.sliderLengths().clear();
    m_options.chooseObject(std::nullopt);
}

void InspectorPanel::showBodyAt(std::optional<Point> cell)
{
    const SnapshotPointer snapshot = m_document->world();
    const CellSnapshot &world = CellSnapshot::of(*snapshot);
    const Bodies *bodies = world.state.bodies.get();
    const auto prefer = [this](BodyId id) { m_body = id != BodyId::None ? id : m_body; };
    m_remark.reset();
    BodyId jointed = BodyId::None;
    if (const SceneObject *joint = chosen(); joint && joint->isJoint() && m_layer.isVisible) {
        const std::optional<JointPose> pose =
            poseIn(world.setup, world.state, *joint, joint - m_layer.objects.data());
        m_remark = whyIdle(pose);
        m_body = BodyId::None;
        if (pose) {
            prefer(pose->bodies[1]);
            prefer(pose->bodies[0]);
        }
        jointed = m_body;
    }
    if (cell)
        prefer(bodyAt(world.state, *cell));
    if (bodies && bodies->grip)
        prefer(bodies->grip->end.body);
    std::optional<BodyFigures> figures;
    if (bodies && bodies->contains(m_body))
        figures = figuresOf((*bodies)[m_body], world.setup.settings);
    else
        m_body = BodyId::None;
    m_readings.showFigures(m_body == jointed ? tr("Body that the joint holds")
                                             : tr("Body last pointed at"),
                           std::move(figures));
    refreshReadings();
}

SceneObject *InspectorPanel::chosen()
{
    const ObjectGroup &group = m_options.chosenObjects();
    return m_areAlike && !group.empty() && group.front() < m_layer.objects.size()
               ? &m_layer.objects[group.front()]
               : nullptr;
}

std::optional<QString> InspectorPanel::remarkOnSeveral()
{
    const std::size_t count = m_options.chosenObjects().size();
    if (count < 2)
        return std::nullopt;
    if (!chosen())
        return tr("%1 objects of different types are selected.").arg(count);
    return tr("%1 objects are selected. The values are those of “%2”, and a change goes to all.")
        .arg(QString::number(count), shownNameOf(*chosen()).left(24));
}

std::optional<std::size_t> InspectorPanel::editedIndex()
{
    return chosen() && !m_layer.isLocked ? m_options.chosenObject() : std::nullopt;
}

std::optional<QString> InspectorPanel::faultsOfChosen() const
{
    QStringList sentences;
    for (const LogicFault &fault : logicFaultsOf(m_layer, *m_document->design().study)) {
        if (fault.object == m_options.chosenObject())
            sentences.append(fault.sentence);
    }
    return sentences.isEmpty() ? std::nullopt : std::optional(sentences.join('\n'));
}

void InspectorPanel::addButton(QMenu &menu, const ActionSpec &spec,
                               void (*edit)(const CellToolContext &))
{
    QAction *action = createAction(this, spec, [=, this] { edit({*m_document, m_options}); });
    menu.addAction(action);
    auto *button = new QPushButton(labelOf(*action));
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    qobject_cast<QFormLayout *>(layout())->addRow(button);
}

void InspectorPanel::addButtons(QMenu &menu)
{
    addButton(menu,
              {"object.duplicate",
               tr("Duplicate Object"),
               {},
               {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
               tr("Copy the selected objects, with their links.")},
              duplicateChosen);
    addButton(menu,
              {"object.remove",
               tr("Remove &Object"),
               Icon::Remove,
               {Qt::CTRL | Qt::Key_Backspace},
               tr("Delete the selected objects. So does the Delete key.")},
              removeChosen);
    QMenu &arrange =
        addArrangeMenu([this] { return CellToolContext{*m_document, m_options}; }, menu);
    auto *button = new QPushButton(arrange.title());
    button->setMenu(&arrange);
    addRow({"object.arrange"}, button, [this] { return m_options.chosenObjects().size() > 1; });
}

void InspectorPanel::addPlacement(const Ref<SceneObject> &object)
{
    const Ref<SceneObject> single = [=, this] { return editedIndex() ? object() : nullptr; };
    const Ref<Point> corner = memberOf(memberOf(single, &SceneObject::box), &Box::corner);
    const auto isSized = [](const SceneObject &each) { return !each.hasPoints() && !each.placing; };
    const Ref<Size> size =
        memberOf(memberOf(onlyIf(object, isSized), &SceneObject::box), &Box::size);
    const Range place{-maxSide, maxSide, 1};
    const Range side{1, maxSide, 1};
    addWhole({"object.x", tr("X")}, memberOf(corner, &Point::x), place);
    addWhole({"object.y", tr("Y")}, memberOf(corner, &Point::y), place);
    addWhole({"object.width", tr("Width")}, memberOf(size, &Size::width), side);
    addWhole({"object.height", tr("Height")}, memberOf(size, &Size::height), side);
    const Ref<Point> to = memberOf(onlyIf(single, &SceneObject::isLine), &SceneObject::to);
    addWhole({"object.toX", tr("Other end’s X")}, memberOf(to, &Point::x), place);
    addWhole({"object.toY", tr("Other end’s Y")}, memberOf(to, &Point::y), place);
}

void InspectorPanel::addBehaviour(const Ref<SceneObject> &object)
{
    const Ref<SceneObject> solid = onlyIf(object, &SceneObject::hasMaterial);
    addIndex(
        {"object.material", tr("Material")}, m_materialNames,
        [=, this] {
            return solid() ? std::optional<int>(
                                 m_materialIds.indexOf(QString::fromStdString(solid()->material)))
                           : std::nullopt;
        },
        [=, this](int index) { solid()->material = m_materialIds[index].toStdString(); });
    const Range ticks{0, SceneObject::maxTick, 60};
    const Ref<SceneObject> emitter = ofType(object, SceneObject::Type::Emitter);
    addNumber({"object.rate", tr("Rate"), tr("At most, as a new cell needs an empty place.")},
              memberOf(emitter, &SceneObject::rate),
              {0, SceneObject::maxRate, 0.5, tr("cells/tick")});
    addNumber({"object.speed", tr("Speed")}, memberOf(emitter, &SceneObject::speed),
              {0, Flyer::maxSpeed, 0.5, tr("cells/tick")});
    addNumber({"object.direction", tr("Direction"), tr("0 is right and 90 up. It needs a speed.")},
              memberOf(emitter, &SceneObject::direction), {-360, 360, 15, "°"});
    addWhole({"object.start", tr("Start tick")}, memberOf(emitter, &SceneObject::start), ticks);
    addWhole({"object.end", tr("End tick")},
             addOptional({"object.ends", tr("Ends")}, memberOf(emitter, &SceneObject::end), 600),
             ticks);
    const Ref<SceneObject> timed =
        onlyIf(object, [](const SceneObject &each) { return each.inputs.empty(); });
    addWhole({"object.opens", tr("Opens at tick")},
             memberOf(ofType(timed, SceneObject::Type::Gate), &SceneObject::opens),
             {1, ticks.highest, ticks.step});
    const Ref<SceneObject> lamp = ofType(object, SceneObject::Type::Lamp);
    addColour({"object.colour", tr("Colour")}, memberOf(lamp, &SceneObject::colour));
    addNumber({"object.brightness", tr("Brightness"), tr("1 lights a room some 100 cells across.")},
              memberOf(lamp, &SceneObject::brightness), {0, SceneObject::maxBrightness, 0.1});
}

void InspectorPanel::addProperties(const Ref<SceneObject> &object)
{
    using Property = SceneObject::Property;
    addHeading(tr("Properties"), [=] { return object() != nullptr; });
    for (std::size_t index = 0; index < SceneObject::maxProperties; ++index) {
        const Ref<Property> property = [=] {
            return object() && index < object()->properties.size() ? &object()->properties[index]
                                                                   : nullptr;
        };
        const QString id = "object.property" + QString::number(index);
        addText({id, tr("Key"), tr("For a game to read. Empty it to remove the property.")},
                memberOf(property, &Property::name), AfterEnter::NextRow);
        addText({id + "Value", tr("   value")},
                memberOf(onlyIf(property, [](const Property &each) { return !each.name.empty(); }),
                         &Property::value));
    }
}

void InspectorPanel::load()
{
    m_layer = CellToolContext{*m_document, m_options}.objects();
    m_areAlike = areAlike(m_layer, m_options.chosenObjects());
    QStringList names{tr("None")};
    for (const SceneObject &object : m_layer.objects)
        names.append(QString::fromStdString(object.name));
    setTexts(*m_objectNames, names);
    if (SceneObject *object = chosen()) {
        object->properties.emplace_back();
        names.clear();
        m_materialIds.clear();
        for (const Substance &substance : m_document->design().setup->substances()) {
            names.append(substance.name);
            m_materialIds.append(substance.id);
        }
        setTexts(*m_materialNames, names);
    }
    m_faults = faultsOfChosen();
    for (const char *id : {"object.duplicate", "object.remove"})
        findChild<QAction *>(id)->setEnabled(!m_options.chosenObjects().empty()
                                             && !m_layer.isLocked);
    refresh();
}

void InspectorPanel::commit(const QString &rowId)
{
    if (rowId == chooserRow || !chosen() || m_layer.isLocked)
        return;
    SceneObject object = *chosen();
    std::erase_if(object.properties,
                  [](const SceneObject::Property &property) { return property.name.empty(); });
    for (PlayerTool &tool : object.tools)
        suitMaterial(*m_document, tool);
    std::map<std::string, double> &lengths = m_options.sliderLengths();
    if (rowId == "slider.hasLimits" && object.limits && lengths[object.name] > 0)
        object.limits = {0, std::min<double>(lengths[object.name], SceneObject::maxTravel)};

    const CellToolContext context{*m_document, m_options};
    ObjectLayer layer = context.objects();
    QString subject = rowId;
    for (const std::size_t index : m_options.chosenObjects())
        subject += ' ' + QString::number(index);
    if (const std::optional<QString> obstacle = store(std::move(object), layer))
        Q_EMIT m_document->announced(*obstacle);
    else
        context.changeObjects(tr("Edit Objects"), layer, isButtonRow(rowId) ? QString() : subject);
    load();
}

std::optional<QString> InspectorPanel::store(SceneObject object, ObjectLayer &layer)
{
    const ObjectGroup &group = m_options.chosenObjects();
    const SceneObject before = layer.objects[group.front()];
    if (std::optional<QString> obstacle = obstacleToName(layer, group.front(), object.name))
        return obstacle;
    // It keeps its old name until the links can follow.
    const std::string name = std::exchange(object.name, before.name);
    for (const std::size_t index : group) {
        if (index == group.front())
            layer.objects[index] = object;
        else
            repeatChange(before, object, layer, layer.objects[index]);
        if (std::optional<QString> obstacle = obstacleToSaving(layer.objects[index]))
            return obstacle;
    }
    std::map<std::string, double> &lengths = m_options.sliderLengths();
    if (const auto length = lengths.find(before.name); length != lengths.end())
        lengths[name] = length->second;
    layer.rename(group.front(), name);
    return std::nullopt;
}

} // namespace silt::cells
