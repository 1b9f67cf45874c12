#include "editor/cells/objects/object_rows.h"

#include "core/cells/engine/flight/flyer.h"
#include "core/cells/engine/world_setup.h"
#include "core/io/tr.h"
#include "editor/cells/objects/name_choices.h"

namespace silt::cells {
namespace {

Ref<SceneObject> ofType(const Ref<SceneObject> &object, SceneObject::Type type)
{
    return onlyIf(object, [=](const SceneObject &each) { return each.type == type; });
}

std::vector<NameChoice> substanceChoices(const Document &document)
{
    std::vector<NameChoice> choices;
    for (const Substance &substance : document.design().setup->substances())
        choices.push_back({substance.id.toStdString(), substance.name});
    return choices;
}

} // namespace

void addPlaceRows(Form &form, const Ref<SceneObject> &object, const Ref<SceneObject> &single)
{
    const Ref<Point> corner = memberOf(memberOf(single, &SceneObject::box), &Box::corner);
    const auto isSized = [](const SceneObject &each) { return !each.hasPoints() && !each.placing; };
    const Ref<Size> size =
        memberOf(memberOf(onlyIf(object, isSized), &SceneObject::box), &Box::size);
    const Form::Range place{-maxSide, maxSide, 1};
    const Form::Range side{1, maxSide, 1};
    form.addWhole({"object.x", Tr::tr("X")}, memberOf(corner, &Point::x), place);
    form.addWhole({"object.y", Tr::tr("Y")}, memberOf(corner, &Point::y), place);
    form.addWhole({"object.width", Tr::tr("Width")}, memberOf(size, &Size::width), side);
    form.addWhole({"object.height", Tr::tr("Height")}, memberOf(size, &Size::height), side);
    const Ref<Point> to = memberOf(onlyIf(single, &SceneObject::isLine), &SceneObject::to);
    form.addWhole({"object.toX", Tr::tr("Other end’s X")}, memberOf(to, &Point::x), place);
    form.addWhole({"object.toY", Tr::tr("Other end’s Y")}, memberOf(to, &Point::y), place);
}

void addDeviceRows(Form &form, const Ref<SceneObject> &object, const Ref<Document> &document)
{
    addNameRow(form, {"object.material", Tr::tr("Material")},
               memberOf(onlyIf(object, &SceneObject::hasMaterial), &SceneObject::material),
               [=] { return substanceChoices(*document()); });
    const Form::Range ticks{0, SceneObject::maxTick, 60};
    const Ref<SceneObject> emitter = ofType(object, SceneObject::Type::Emitter);
    form.addNumber(
        {"object.rate", Tr::tr("Rate"), Tr::tr("At most, as a new cell needs an empty place.")},
        memberOf(emitter, &SceneObject::rate),
        {0, SceneObject::maxRate, 0.5, Tr::tr("cells/tick")});
    form.addNumber({"object.speed", Tr::tr("Speed")}, memberOf(emitter, &SceneObject::speed),
                   {0, Flyer::maxSpeed, 0.5, Tr::tr("cells/tick")});
    form.addNumber({"object.direction", Tr::tr("Direction"),
                    Tr::tr("0 is right and 90 up. It needs a speed.")},
                   memberOf(emitter, &SceneObject::direction), {-360, 360, 15, "°"});
    form.addWhole({"object.start", Tr::tr("Start tick")}, memberOf(emitter, &SceneObject::start),
                  ticks);
    form.addWhole({"object.end", Tr::tr("End tick")},
                  form.addOptional({"object.ends", Tr::tr("Ends")},
                                   memberOf(emitter, &SceneObject::end), 600),
                  ticks);
    const Ref<SceneObject> timed =
        onlyIf(object, [](const SceneObject &each) { return each.inputs.empty(); });
    form.addWhole({"object.opens", Tr::tr("Opens at tick")},
                  memberOf(ofType(timed, SceneObject::Type::Gate), &SceneObject::opens),
                  {1, ticks.highest, ticks.step});
    const Ref<SceneObject> lamp = ofType(object, SceneObject::Type::Lamp);
    form.addColour({"object.colour", Tr::tr("Colour")}, memberOf(lamp, &SceneObject::colour));
    form.addNumber({"object.brightness", Tr::tr("Brightness"),
                    Tr::tr("1 lights a room some 100 cells across.")},
                   memberOf(lamp, &SceneObject::brightness), {0, SceneObject::maxBrightness, 0.1});
}

void addPropertyRows(Form &form, const Ref<SceneObject> &object)
{
    using Property = SceneObject::Property;
    form.addHeading(Tr::tr("Properties"), [=] { return object() != nullptr; });
    for (std::size_t index = 0; index < SceneObject::maxProperties; ++index) {
        const Ref<Property> property = [=] {
            return object() && index < object()->properties.size() ? &object()->properties[index]
                                                                   : nullptr;
        };
        const QString id = "object.property" + QString::number(index);
        form.addText(
            {id, Tr::tr("Key"), Tr::tr("For a game to read. Empty it to remove the property.")},
            memberOf(property, &Property::name), Form::AfterEnter::NextRow);
        form.addText(
            {id + "Value", Tr::tr("   value")},
            memberOf(onlyIf(property, [](const Property &each) { return !each.name.empty(); }),
                     &Property::value));
    }
}

} // namespace silt::cells
