#include "editor/cells/inspector_panel.h"

#include "editor/cells/bodies/body_owners.h"
#include "editor/cells/bodies/joint_rows.h"
#include "editor/widgets/actions.h"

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

} // namespace

InspectorPanel::InspectorPanel(ToolOptions &options, QMenu &menu, QWidget *parent)
    : Form(parent)
    , m_options(options)
    , m_objectNames(new QStringListModel(this))
    , m_materialNames(new QStringListModel(this))
{
    addIndex(
        {chooserRow, tr("Object")}, m_objectNames,
        [this] { return chosen() ? static_cast<int>(chosen() - m_layer.objects.data()) + 1 : 0; },
        [this](int index) {
            m_options.chooseObject(index > 0 ? std::optional<std::size_t>(index - 1)
                                             : std::nullopt);
        });
    addNote(tr("Emitters, gates, markers, lamps and joints are edited here. Place one with its "
               "tool, or "
               "choose one above. Point at a body for its mass and speed."),
            [this] { return chosen() == nullptr; });
    const Ref<SceneObject> object = [this] { return m_layer.isLocked ? nullptr : chosen(); };
    addText({"object.name", tr("Name")}, memberOf(object, &SceneObject::name));
    addReading({"joint.remark"}, [this] { return m_remark; });
    addBehaviour(object);
    addJointRows(*this, object);
    addReadings();
    addPlacement(object);
    addProperties(object);

    QAction *remove = createAction(this,
                                   {"object.remove",
                                    tr("Remove &Object"),
                                    {},
                                    {Qt::CTRL | Qt::Key_Backspace},
                                    tr("Delete the object that the Inspector shows.")},
                                   [this] { removeChosen(); });
    menu.addAction(remove);
    auto *button = new QPushButton(remove->iconText());
    connect(button, &QPushButton::clicked, remove, &QAction::trigger);
    connect(remove, &QAction::enabledChanged, button, &QWidget::setEnabled);
    qobject_cast<QFormLayout *>(layout())->addRow(button);
    connect(this, &Form::edited, this, &InspectorPanel::commit);
    connect(&options, &ToolOptions::objectChosen, this, &InspectorPanel::load);
}

void InspectorPanel::setDocument(Document &document)
{
    m_document = &document;
    connect(&document, &Document::designChanged, this, &InspectorPanel::load);
    // In another design or run, the same id means another body.
    const auto forgetBody = [this] { m_body = BodyId::None; };
    connect(&document, &Document::designChanged, this, forgetBody);
    connect(&document.playback(), &Playback::runChanged, this, forgetBody);
    forgetBody();
    m_options.chooseObject(std::nullopt);
}

void InspectorPanel::showBodyAt(std::optional<Point> cell)
{
    const SnapshotPointer snapshot = m_document->world();
    const CellSnapshot &world = CellSnapshot::of(*snapshot);
    const Bodies *bodies = world.state.bodies.get();
    const auto prefer = [this](BodyId id) { m_body = id != BodyId::None ? id : m_body; };
    m_remark.reset();
    if (const SceneObject *joint = chosen(); joint && joint->isJoint() && m_layer.isVisible) {
        const std::optional<JointPose> pose =
            poseIn(world.setup, world.state, *joint, joint - m_layer.objects.data());
        m_remark = whyIdle(pose);
        m_body = BodyId::None;
        if (pose) {
            prefer(pose->bodies[1]);
            prefer(pose->bodies[0]);
        }
    }
    if (cell)
        prefer(bodyAt(world.state, *cell));
    if (bodies && bodies->grip)
        prefer(bodies->grip->end.body);
    m_figures.reset();
    if (bodies && bodies->contains(m_body))
        m_figures = figuresOf((*bodies)[m_body], world.setup.settings);
    else
        m_body = BodyId::None;
    refreshReadings();
}

void InspectorPanel::addReadings()
{
    const auto add = [this](const Row &row, QString BodyFigures::*figure) {
        addReading(row, [=, this] {
            return m_figures ? std::optional((*m_figures).*figure) : std::nullopt;
        });
    };
    add({"body.mass", tr("Body’s mass"),
         tr("Of the body under the pointer, or else the one that the joint holds.")},
        &BodyFigures::mass);
    add({"body.speed", tr("Its speed")}, &BodyFigures::speed);
    add({"body.spin", tr("Its spin"), tr("Positive is clockwise.")}, &BodyFigures::spin);
}

SceneObject *InspectorPanel::chosen()
{
    const std::size_t index = m_options.chosenObject().value_or(SIZE_MAX);
    return index < m_layer.objects.size() ? &m_layer.objects[index] : nullptr;
}

void InspectorPanel::addPlacement(const Ref<SceneObject> &object)
{
    const Ref<Box> box = memberOf(object, &SceneObject::box);
    const Range place{-maxSide, maxSide, 1};
    const Range side{1, maxSide, 1};
    addWhole({"object.x", tr("X")}, memberOf(memberOf(box, &Box::corner), &Point::x), place);
    addWhole({"object.y", tr("Y")}, memberOf(memberOf(box, &Box::corner), &Point::y), place);
    addWhole({"object.width", tr("Width")}, memberOf(memberOf(box, &Box::size), &Size::width),
             side);
    addWhole({"object.height", tr("Height")}, memberOf(memberOf(box, &Box::size), &Size::height),
             side);
    const Ref<Point> to = memberOf(onlyIf(object, &SceneObject::isLine), &SceneObject::to);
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
    addWhole({"object.opens", tr("Opens at tick")},
             memberOf(ofType(object, SceneObject::Type::Gate), &SceneObject::opens),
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
    m_layer = CellToolContext{*m_document, m_options}.setup().settings.objects;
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
    findChild<QAction *>("object.remove")->setEnabled(chosen() && !m_layer.isLocked);
    refresh();
}

void InspectorPanel::commit(const QString &rowId)
{
    if (rowId == chooserRow)
        return;
    ObjectLayer layer = m_layer;
    for (SceneObject &object : layer.objects) {
        std::erase_if(object.properties,
                      [](const SceneObject::Property &property) { return property.name.empty(); });
        std::set<std::string> keys;
        if (!std::ranges::all_of(object.properties, [&](const auto &property) {
                return keys.insert(property.name).second;
            })) {
            Q_EMIT m_document->announced(tr("The object has a property with that key already."));
            load();
            return;
        }
    }
    CellToolContext{*m_document, m_options}.changeObjects(
        tr("Edit Objects"), layer, rowId + QString::number(m_options.chosenObject().value_or(0)));
    load();
}

void InspectorPanel::removeChosen()
{
    if (const SceneObject *object = chosen()) {
        const QString text = tr("Remove %1").arg(QString::fromStdString(object->name).simplified());
        ObjectLayer layer = m_layer;
        layer.objects.erase(layer.objects.begin() + (object - m_layer.objects.data()));
        m_options.chooseObject(std::nullopt);
        CellToolContext{*m_document, m_options}.changeObjects(text, layer);
    }
}

} // namespace silt::cells
