#include "editor/cells/inspector_panel.h"

#include "core/cells/design/logic_faults.h"
#include "editor/cells/bodies/joint_rows.h"
#include "editor/cells/objects/field_rows.h"
#include "editor/cells/objects/group_edits.h"
#include "editor/cells/objects/link_rows.h"
#include "editor/cells/objects/name_choices.h"
#include "editor/cells/objects/object_edits.h"
#include "editor/cells/objects/object_rows.h"
#include "editor/cells/objects/object_types.h"
#include "editor/cells/objects/play_rows.h"
#include "editor/cells/objects/shared_edits.h"
#include "editor/document/step_text.h"
#include "editor/widgets/delete_key.h"

#include <QFormLayout>
#include <QMenu>
#include <QPushButton>
#include <QStringListModel>

namespace silt::cells {
namespace {

constexpr auto chooserRow = "object.chosen";

} // namespace

InspectorPanel::InspectorPanel(ToolOptions &options, QMenu &menu, BodyReadings &readings,
                               QWidget *parent)
    : Form(parent)
    , m_options(options)
    , m_readings(readings)
    , m_objectNames(new QStringListModel(this))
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
    addDeviceRows(*this, object, [this] { return m_document; });
    addJointRows(*this, object);
    addPlayRows(*this, object, [this] { return m_document; });
    addPlaceRows(*this, object, single);
    // These rows come and go with the links, so they lie below the settings.
    addLinkRows(
        *this, [this] { return editedIndex(); },
        [this] { return CellToolContext{*m_document, m_options}; });
    addPropertyRows(*this, object);
    addButtons(menu);
    triggerOnDeleteKeyWithin(*this, *findChild<QAction *>("object.remove"));
    connect(this, &Form::edited, this, &InspectorPanel::commit);
    connect(&options, &ToolOptions::objectChosen, this, &InspectorPanel::load);
}

void InspectorPanel::setDocument(Document &document)
{
    m_document = &document;
    connect(&document, &Document::designChanged, this, &InspectorPanel::load);
    connect(&document, &Document::studyChanged, this, &InspectorPanel::load);
    // In another design or run, the same id means another body.
    connect(&document, &Document::designChanged, &m_readings, &BodyReadings::forget);
    connect(&document.playback(), &Playback::runChanged, &m_readings, &BodyReadings::forget);
    m_readings.forget();
    m_options.sliderLengths().clear();
    m_options.chooseObject(std::nullopt);
}

void InspectorPanel::showBodyAt(std::optional<Point> cell)
{
    const SnapshotPointer snapshot = m_document->world();
    const CellSnapshot &world = CellSnapshot::of(*snapshot);
    std::optional<JointPose> pose;
    m_remark.reset();
    if (const SceneObject *joint = chosen(); joint && joint->isJoint() && m_layer.isVisible) {
        pose = poseIn(world.setup, world.state, *joint, joint - m_layer.objects.data());
        m_remark = whyIdle(pose);
        m_readings.forget();
    }
    m_readings.follow(world, pose, cell);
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

void InspectorPanel::load()
{
    m_layer = CellToolContext{*m_document, m_options}.objects();
    m_areAlike = areAlike(m_layer, m_options.chosenObjects());
    QStringList names{tr("None")};
    for (const SceneObject &object : m_layer.objects)
        names.append(QString::fromStdString(object.name));
    setTexts(*m_objectNames, names);
    if (SceneObject *object = chosen())
        object->properties.emplace_back();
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
    const QString edit =
        rowId.startsWith("object.property") ? tr("Set Properties") : textOfEditIn(*this, rowId);
    const QString text = stepText(edit, nameOfGroup(layer, context.chosenObjects()));
    if (const std::optional<QString> obstacle = store(std::move(object), layer))
        Q_EMIT m_document->announced(*obstacle);
    else
        context.changeObjects(text, layer, isButtonRow(rowId) ? QString() : subject);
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
