#include "core/io/tr.h"
#include "editor/clouds/panels/panels.h"
#include "editor/clouds/panels/world_form.h"

namespace silt::clouds {
namespace {

using Role = SceneObject::Role;

Ref<SceneObject> withRole(const Ref<SceneObject> &object, Role role)
{
    return onlyIf(object, [role](const SceneObject &each) { return each.role == role; });
}

bool isMaker(const SceneObject &object)
{
    return object.role != Role::Collider;
}

bool isBoxOrSphere(const SceneObject &object)
{
    return object.shape == Shape::Box || object.shape == Shape::Sphere;
}

void addBehaviour(WorldForm &form, const Ref<SceneObject> &object)
{
    const QString speed = Tr::tr("m/s");
    const Ref<SceneObject> maker = onlyIf(object, isMaker);
    const Ref<Source> source = memberOf(maker, &SceneObject::source);
    form.addType({"thing.type", Tr::tr("Type")}, memberOf(source, &Source::type));
    form.addCount({"thing.count", Tr::tr("Count")},
                  memberOf(withRole(object, Role::Cloud), &SceneObject::count), limits::count, 100);
    const Ref<SceneObject> emitter = withRole(object, Role::Emitter);
    form.addQuantity({"thing.rate", Tr::tr("Rate"),
                      Tr::tr("At most, as a liquid or a grain needs a free place.")},
                     memberOf(emitter, &SceneObject::rate), limits::rate, 50, Tr::tr("/s"));
    form.addCount({"thing.start", Tr::tr("Start tick")}, memberOf(emitter, &SceneObject::start),
                  limits::tick, 60);
    form.addCount(
        {"thing.end", Tr::tr("End tick")},
        form.addOptional({"thing.ends", Tr::tr("Ends")}, memberOf(emitter, &SceneObject::end), 600),
        limits::tick, 60);
    const Ref<Burst> burst = form.addOptional(
        {"thing.bursts", Tr::tr("Bursts"), Tr::tr("Makes many at once, at its start tick.")},
        memberOf(emitter, &SceneObject::burst));
    form.addCount({"thing.burstCount", Tr::tr("Count")}, memberOf(burst, &Burst::count),
                  limits::count, 10);
    form.addCount({"thing.burstEvery", Tr::tr("Ticks apart")},
                  form.addOptional({"thing.repeats", Tr::tr("Bursts again and again")},
                                   memberOf(burst, &Burst::every), 60),
                  limits::interval, 10);
    form.addVector({"thing.velocity", Tr::tr("Velocity"), Tr::tr("It turns with the object.")},
                   memberOf(source, &Source::velocity), limits::velocity, 0.5, speed);
    form.addQuantity(
        {"thing.spread", Tr::tr("Spread"), Tr::tr("The most speed that is added at random.")},
        memberOf(source, &Source::spread), limits::speed, 0.1, speed);
    form.addQuantity(
        {"thing.outward", Tr::tr("Outward speed"), Tr::tr("Away from the object's middle.")},
        memberOf(source, &Source::outward), limits::velocity, 0.5, speed);
    form.addQuantity({"thing.speedSpread", Tr::tr("Speed spread"),
                      Tr::tr("The share by which a particle may be faster or slower.")},
                     memberOf(source, &Source::speedSpread), limits::share, 0.1);
    form.addQuantity({"thing.spin", Tr::tr("Spin")}, memberOf(source, &Source::spin),
                     limits::degrees, 15, Tr::tr("°/s"));
    form.addQuantity({"thing.orbit", Tr::tr("Orbit"),
                      Tr::tr("It goes round the middle of the room, and leaves a trail.")},
                     memberOf(emitter, &SceneObject::orbit), limits::degrees, 15, Tr::tr("°/s"));

    const Ref<SceneObject> collider = withRole(object, Role::Collider);
    form.addFlag({"thing.container", Tr::tr("Keeps particles in")},
                 memberOf(onlyIf(collider, isBoxOrSphere), &SceneObject::isContainer));
    form.addQuantity({"thing.friction", Tr::tr("Friction")},
                     memberOf(collider, &SceneObject::friction), limits::friction, 0.1);
    form.addQuantity({"thing.bounce", Tr::tr("Bounce")}, memberOf(collider, &SceneObject::bounce),
                     limits::share, 0.1);
}

void addPlacement(WorldForm &form, const Ref<SceneObject> &object)
{
    const QString metres = Tr::tr("m");
    form.addHeading(Tr::tr("Shape and place"), [=] { return object() != nullptr; });
    form.addChoice(
        {"thing.shape", Tr::tr("Shape")},
        memberOf(onlyIf(withRole(object, Role::Collider), isBoxOrSphere), &SceneObject::shape),
        {Tr::tr("Box"), Tr::tr("Sphere")});
    form.addChoice({"thing.sourceShape", Tr::tr("Shape")},
                   memberOf(onlyIf(object, isMaker), &SceneObject::shape),
                   {Tr::tr("Box"), Tr::tr("Sphere"), Tr::tr("Ring")});
    const Ref<SceneObject> round = onlyIf(object, &SceneObject::hasOneWidth);
    form.addQuantity(
        {"thing.diameter", Tr::tr("Width")}, [=] { return round() ? &round()->size.x : nullptr; },
        limits::length, 0.1, metres);
    form.addVector(
        {"thing.size", Tr::tr("Size")},
        memberOf(onlyIf(object, std::not_fn(&SceneObject::hasOneWidth)), &SceneObject::size),
        limits::length, 0.1, metres);
    form.addFlag({"thing.equalRows", Tr::tr("As many rows along each side")},
                 memberOf(withRole(object, Role::Cloud), &SceneObject::hasEqualRows));
    form.addQuantity({"thing.jitter", Tr::tr("Jitter")},
                     form.addOptional({"thing.jitters", Tr::tr("Scatter the rows")},
                                      memberOf(withRole(object, Role::Cloud), &SceneObject::jitter),
                                      0.02),
                     limits::length, 0.01, metres);
    const Ref<Pose> pose = memberOf(object, &SceneObject::pose);
    form.addVector({"thing.place", Tr::tr("Place")}, memberOf(pose, &Pose::position), limits::place,
                   0.1, metres);
    const auto angle = [=](int axis) -> Ref<double> {
        return [=] { return pose() ? &pose()->angles[axis] : nullptr; };
    };
    form.addQuantity({"thing.yaw", Tr::tr("Yaw")}, angle(1), limits::degrees, 5, "°");
    form.addQuantity({"thing.pitch", Tr::tr("Pitch")}, angle(2), limits::degrees, 5, "°");
    form.addQuantity({"thing.roll", Tr::tr("Roll")}, angle(0), limits::degrees, 5, "°");
}

} // namespace

QWidget *createObjectForm(CloudToolContext &context, const QList<QAction *> &commands)
{
    auto *form = new WorldForm(context);
    form->subject = [&context] { return QString::number(context.choice().value_or(0)); };
    const Ref<SceneObject> object = [form, &context] {
        const std::optional<std::size_t> index = context.choice();
        ObjectLayer &objects = form->world().objects;
        return index && !objects.isLocked ? &objects.list[*index] : nullptr;
    };
    // A file stores only a sphere's diameter, so keep its three sizes equal.
    form->beforeStoring = [object] {
        if (object())
            object()->size = object()->extent();
    };
    auto *names = new QStringListModel(form);
    QObject::connect(form, &WorldForm::loading, names, [form, names] {
        QStringList texts{Tr::tr("None")};
        for (const SceneObject &each : form->world().objects.list)
            texts.append(QString::fromStdString(each.name));
        setTexts(*names, texts);
    });
    QObject::connect(&context, &CloudToolContext::chosen, form, &WorldForm::load);
    form->addCommands(commands);
    form->addIndex(
        {"thing.chosen", Tr::tr("Object")}, names,
        [&context] { return static_cast<int>(context.choice().value_or(-1) + 1); },
        [&context](int index) {
            context.choose(index > 0 ? std::optional<std::size_t>(index - 1) : std::nullopt);
        });
    form->addNote(Tr::tr("An object is edited here. Add one, or click one with Move Objects (V)."),
                  [&context] { return !context.choice(); });
    form->addText({"thing.name", Tr::tr("Name")}, memberOf(object, &SceneObject::name));
    form->addFlag({"thing.on", Tr::tr("Switched on")}, memberOf(object, &SceneObject::isOn));
    addBehaviour(*form, object);
    addPlacement(*form, object);
    return form;
}

} // namespace silt::clouds
