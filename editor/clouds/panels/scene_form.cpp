#include "core/io/tr.h"
#include "editor/clouds/panels/panels.h"
#include "editor/clouds/panels/world_form.h"

namespace silt::clouds {

QWidget *createSceneForm(CloudToolContext &context)
{
    auto *form = new WorldForm(context);
    const QString metres = Tr::tr("m");
    const Ref<Appearance> look = [form] { return &form->world().appearance; };
    form->addCount({"look.pixel", Tr::tr("Pixel size"), Tr::tr("In the screen's own pixels.")},
                   memberOf(look, &Appearance::pixel), limits::pixel);
    form->addFlag({"look.outline", Tr::tr("Outline")}, memberOf(look, &Appearance::hasOutline));
    form->addColour({"look.background", Tr::tr("Background")},
                    memberOf(look, &Appearance::background));
    form->addQuantity({"look.cell", Tr::tr("Surface cell"),
                       Tr::tr("A smaller one gives a finer surface, which takes longer to make.")},
                      memberOf(look, &Appearance::cell), limits::radius, 0.005, metres);
    form->addQuantity(
        {"look.level", Tr::tr("Surface level"), Tr::tr("A lower one makes everything plumper.")},
        memberOf(look, &Appearance::level), limits::level, 0.02);
    form->addFlag({"look.even", Tr::tr("Even out density"),
                   Tr::tr("Otherwise the surface swells where particles crowd.")},
                  memberOf(look, &Appearance::evensDensity));

    const Ref<Settings> settings = [form] { return &form->world().settings; };
    form->addHeading(Tr::tr("Physics"), [] { return true; });
    form->addVector({"room.size", Tr::tr("Room")}, memberOf(settings, &Settings::size),
                    limits::room, 0.25, metres);
    form->addChoice({"room.walls", Tr::tr("Walls")}, memberOf(settings, &Settings::walls),
                    {Tr::tr("All round"), Tr::tr("Open at the top"), Tr::tr("None", "walls")});
    form->addQuantity({"room.friction", Tr::tr("Wall friction")},
                      memberOf(settings, &Settings::friction), limits::friction, 0.1);
    form->addQuantity({"room.gravity", Tr::tr("Gravity")}, memberOf(settings, &Settings::gravity),
                      limits::gravity, 1, Tr::tr("m/s²"));
    form->addQuantity(
        {"room.pace", Tr::tr("Pace"), Tr::tr("Seconds of the world in a second of play.")},
        memberOf(settings, &Settings::pace), limits::pace, 0.1, "×");
    form->addCount({"room.substeps", Tr::tr("Substeps"),
                    Tr::tr("More make liquids and collisions stiffer, and take longer.")},
                   memberOf(settings, &Settings::substeps), limits::substeps);
    form->addQuantity({"room.topSpeed", Tr::tr("Top speed")},
                      memberOf(settings, &Settings::maxSpeed), limits::maxSpeed, 10, Tr::tr("m/s"));
    form->addQuantity({"room.softening", Tr::tr("Softening"),
                       Tr::tr("Nearer than this, forces fade instead of growing.")},
                      memberOf(settings, &Settings::softening), limits::radius, 0.01, metres);
    form->addFlag({"room.thinWalls", Tr::tr("Thin walls"),
                   Tr::tr("They stop a particle's centre, from either side.")},
                  memberOf(settings, &Settings::hasThinWalls));
    form->addFlag({"room.meanContacts", Tr::tr("Average the contacts"),
                   Tr::tr("A particle gets the mean of its pushes, whatever the masses.")},
                  memberOf(settings, &Settings::averagesContacts));
    form->addCount(
        {"room.compartments", Tr::tr("Compartments"),
         Tr::tr("Along each side. Contacts, and forces that have a range, stay within one.")},
        memberOf(settings, &Settings::compartments), limits::compartments);
    return form;
}

} // namespace silt::clouds
