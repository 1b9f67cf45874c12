#include "core/io/tr.h"
#include "editor/clouds/panels/panels.h"
#include "editor/clouds/panels/world_form.h"

namespace silt::clouds {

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
    form->addColour({"type.colour", Tr::tr("Colour")}, memberOf(type, &ParticleType::colour));
    form->addChoice({"type.look", Tr::tr("Look")}, memberOf(type, &ParticleType::look),
                    {Tr::tr("Cel bands"), Tr::tr("Water"), Tr::tr("Fire")});
    form->addQuantity(
        {"type.radius", Tr::tr("Drawn radius"), Tr::tr("Of a lone particle's surface.")},
        memberOf(type, &ParticleType::radius), limits::radius, 0.01, metres);
    const Ref<SpeedColour> speedColour =
        form->addOptional({"type.blushes", Tr::tr("Colour follows speed")},
                          memberOf(type, &ParticleType::speedColour));
    form->addColour({"type.fastColour", Tr::tr("Fast colour")},
                    memberOf(speedColour, &SpeedColour::colour));
    form->addQuantity({"type.fastSpeed", Tr::tr("At speed")},
                      memberOf(speedColour, &SpeedColour::speed), limits::maxSpeed, 0.5,
                      Tr::tr("m/s"));

    form->addHeading(Tr::tr("Behaviour"), [] { return true; });
    form->addQuantity({"type.mass", Tr::tr("Mass")}, memberOf(type, &ParticleType::mass),
                      limits::mass, 0.05, Tr::tr("kg"));
    form->addQuantity({"type.collisionRadius", Tr::tr("Collision radius"),
                       Tr::tr("Particles touch when they are nearer than the sum of theirs.")},
                      memberOf(type, &ParticleType::collisionRadius), limits::radius, 0.005,
                      metres);
    form->addVector({"type.force", Tr::tr("Force"),
                     Tr::tr("It acts all the time, besides the scene's gravity.")},
                    memberOf(type, &ParticleType::force), limits::strength, 0.01, Tr::tr("N"));
    form->addQuantity({"type.damping", Tr::tr("Damping"),
                       Tr::tr("How quickly it loses its speed, as in thick air.")},
                      memberOf(type, &ParticleType::damping), limits::damping, 0.1, Tr::tr("/s"));
    form->addQuantity(
        {"type.bounce", Tr::tr("Bounce"), Tr::tr("Off other particles. At 1, no energy is lost.")},
        memberOf(type, &ParticleType::bounce), limits::share, 0.1);
    form->addFlag({"type.pinned", Tr::tr("Pinned"), Tr::tr("It never moves.")},
                  memberOf(type, &ParticleType::isPinned));
    const Ref<Liquid> liquid = form->addOptional(
        {"type.liquid", Tr::tr("Liquid"),
         Tr::tr("It keeps its volume against every liquid, and finds its level.")},
        memberOf(type, &ParticleType::liquid));
    form->addQuantity({"type.viscosity", Tr::tr("Viscosity")}, memberOf(liquid, &Liquid::viscosity),
                      limits::share, 0.05);
    const Ref<Life> life = form->addOptional({"type.mortal", Tr::tr("Has a lifetime")},
                                             memberOf(type, &ParticleType::life));
    form->addQuantity({"type.lifetime", Tr::tr("Lifetime")}, memberOf(life, &Life::seconds),
                      limits::seconds, 0.1, Tr::tr("s"));
    form->addTypeOrNone({"type.then", Tr::tr("Then becomes")}, memberOf(life, &Life::then),
                        Tr::tr("Nothing"));
    return form;
}

} // namespace silt::clouds
