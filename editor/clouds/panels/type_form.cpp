#include "core/io/tr.h"
#include "editor/clouds/panels/panels.h"
#include "editor/clouds/panels/world_form.h"

namespace silt::clouds {

namespace {

void addLife(WorldForm &form, const Ref<ParticleType> &type)
{
    form.addHeading(Tr::tr("Life"), [] { return true; });
    const Ref<Life> life = form.addOptional({"type.mortal", Tr::tr("Has a lifetime")},
                                            memberOf(type, &ParticleType::life));
    form.addQuantity({"type.lifetime", Tr::tr("Lifetime")}, memberOf(life, &Life::seconds),
                     limits::seconds, 0.1, Tr::tr("s"));
    form.addQuantity({"type.lifeSpread", Tr::tr("Spread"),
                      Tr::tr("The share by which a life may be longer or shorter.")},
                     memberOf(life, &Life::spread), limits::share, 0.1);
    form.addTypeOrNone({"type.then", Tr::tr("Then becomes")}, memberOf(life, &Life::then),
                       Tr::tr("Nothing"));
    form.addQuantity(
        {"type.fade", Tr::tr("Fade"),
         Tr::tr("The share of its life in which it turns into that, or shrinks away.")},
        memberOf(life, &Life::fade), limits::share, 0.1);
    const QString hint = Tr::tr("From birth to the end of its life. A click adds a stop, and a "
                                "right click removes one.");
    form.addGradient({"type.colours", Tr::tr("Colours"),
                      hint + ' ' + Tr::tr("A double click chooses its colour.")},
                     memberOf(life, &Life::colours), memberOf(type, &ParticleType::colour));
    form.addCurve({"type.sizes", Tr::tr("Size"), hint}, memberOf(life, &Life::sizes), 2);
    form.addCurve({"type.opacities", Tr::tr("Opacity"), hint}, memberOf(life, &Life::opacities), 1);
}

void addBehaviour(WorldForm &form, const Ref<ParticleType> &type)
{
    const QString metres = Tr::tr("m");
    form.addHeading(Tr::tr("Behaviour"), [] { return true; });
    form.addQuantity({"type.mass", Tr::tr("Mass")}, memberOf(type, &ParticleType::mass),
                     limits::mass, 0.05, Tr::tr("kg"));
    form.addQuantity({"type.collisionRadius", Tr::tr("Collision radius"),
                      Tr::tr("Particles touch when they are nearer than the sum of theirs.")},
                     memberOf(type, &ParticleType::collisionRadius), limits::radius, 0.005, metres);
    form.addVector({"type.force", Tr::tr("Force"),
                    Tr::tr("It acts all the time, besides the scene's gravity.")},
                   memberOf(type, &ParticleType::force), limits::strength, 0.01, Tr::tr("N"));
    form.addQuantity({"type.damping", Tr::tr("Damping"),
                      Tr::tr("How quickly it loses its speed, as in thick air.")},
                     memberOf(type, &ParticleType::damping), limits::damping, 0.1, Tr::tr("/s"));
    form.addQuantity(
        {"type.bounce", Tr::tr("Bounce"), Tr::tr("Off other particles. At 1, no energy is lost.")},
        memberOf(type, &ParticleType::bounce), limits::share, 0.1);
    form.addFlag({"type.pinned", Tr::tr("Pinned"), Tr::tr("It never moves.")},
                 memberOf(type, &ParticleType::isPinned));
    const Ref<Liquid> liquid =
        form.addOptional({"type.liquid", Tr::tr("Liquid"),
                          Tr::tr("It keeps its volume against every liquid, and finds its level.")},
                         memberOf(type, &ParticleType::liquid));
    form.addQuantity({"type.viscosity", Tr::tr("Viscosity")}, memberOf(liquid, &Liquid::viscosity),
                     limits::share, 0.05);
    const Ref<Turbulence> turbulence = form.addOptional(
        {"type.turbulent", Tr::tr("Turbulence"), Tr::tr("Eddies of the air stir it.")},
        memberOf(type, &ParticleType::turbulence));
    form.addQuantity({"type.turbulence", Tr::tr("Strength")},
                     memberOf(turbulence, &Turbulence::strength), limits::acceleration, 1,
                     Tr::tr("m/s²"));
    form.addQuantity({"type.eddySize", Tr::tr("Eddy size")},
                     memberOf(turbulence, &Turbulence::size), limits::radius, 0.05, metres);
    form.addQuantity({"type.eddyRate", Tr::tr("Rate"), Tr::tr("How often an eddy turns round.")},
                     memberOf(turbulence, &Turbulence::rate), limits::frequency, 0.5, Tr::tr("/s"));
}

void addSurface(WorldForm &form, const Ref<ParticleType> &type)
{
    const QString metres = Tr::tr("m");
    form.addHeading(Tr::tr("Surface"), [] { return true; });
    const Ref<SpeedColour> speedColour =
        form.addOptional({"type.blushes", Tr::tr("Colour follows speed")},
                         memberOf(type, &ParticleType::speedColour));
    form.addColour({"type.fastColour", Tr::tr("Fast colour")},
                   memberOf(speedColour, &SpeedColour::colour));
    form.addQuantity({"type.fastSpeed", Tr::tr("At speed")},
                     memberOf(speedColour, &SpeedColour::speed), limits::maxSpeed, 0.5,
                     Tr::tr("m/s"));
    const Ref<HeightColour> high =
        form.addOptional({"type.hasHighColour", Tr::tr("Colour follows height")},
                         memberOf(type, &ParticleType::heightColour));
    form.addColour({"type.highColour", Tr::tr("High colour")},
                   memberOf(high, &HeightColour::colour));
    form.addQuantity({"type.highFrom", Tr::tr("From %1").arg('Y')},
                     memberOf(high, &HeightColour::from), limits::place, 0.1, metres);
    form.addQuantity({"type.highTo", Tr::tr("To %1").arg('Y')}, memberOf(high, &HeightColour::to),
                     limits::place, 0.1, metres);
    form.addQuantity({"type.fieldWeight", Tr::tr("Plumpness"),
                      Tr::tr("How much a particle adds to the surface.")},
                     memberOf(type, &ParticleType::fieldWeight), limits::weight, 0.1);
    const Ref<Averaging> averaging = form.addOptional(
        {"type.averages", Tr::tr("Particle averaging"),
         Tr::tr("Fills the gaps, by adding to the surface halfway between each two.")},
        memberOf(type, &ParticleType::averaging), Averaging{.range = 0.5});
    form.addQuantity({"type.averaging", Tr::tr("Strength")},
                     memberOf(averaging, &Averaging::strength), limits::weight, 0.01);
    form.addQuantity({"type.averagingWidth", Tr::tr("Width")},
                     memberOf(averaging, &Averaging::width), limits::radius, 0.02, metres);
    form.addQuantity({"type.averagingBrightness", Tr::tr("Brightness")},
                     memberOf(averaging, &Averaging::brightness), limits::factor, 0.1);
    form.addQuantity({"type.averagingRange", Tr::tr("   range")},
                     form.addOptional({"type.averagesNear", Tr::tr("Only within a range")},
                                      memberOf(averaging, &Averaging::range), 0.5),
                     limits::radius, 0.1, metres);
}

} // namespace

QWidget *createTypeForm(CloudToolContext &context, const QList<QAction *> &commands)
{
    auto *form = new WorldForm(context);
    form->subject = [&context] { return QString::number(indexOf(context.type())); };
    const Ref<ParticleType> type = [form, &context] {
        return &form->world().types[indexOf(context.type())];
    };
    const QString metres = Tr::tr("m");
    form->addCommands(commands);
    form->addMaterialText({"type.name", Tr::tr("Name")}, memberOf(type, &ParticleType::name));
    form->addColour({"type.colour", Tr::tr("Colour"),
                     Tr::tr("A type with colours over its life shows those instead.")},
                    memberOf(type, &ParticleType::colour));
    form->addChoice({"type.look", Tr::tr("Look")}, memberOf(type, &ParticleType::look),
                    {Tr::tr("Cel bands"), Tr::tr("Water"), Tr::tr("Fire"), Tr::tr("Unlit")});
    form->addQuantity(
        {"type.radius", Tr::tr("Drawn radius"), Tr::tr("Of a lone particle's surface.")},
        memberOf(type, &ParticleType::radius), limits::radius, 0.01, metres);
    form->addQuantity({"type.radiusSpread", Tr::tr("Size spread"),
                       Tr::tr("The share by which a particle may be drawn larger or smaller.")},
                      memberOf(type, &ParticleType::radiusSpread), limits::share, 0.1);
    addLife(*form, type);
    addBehaviour(*form, type);
    addSurface(*form, type);
    return form;
}

} // namespace silt::clouds
