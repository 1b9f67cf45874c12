#include "tests/core/play/playground.h"

#include "tests/support/written.h"

namespace silt::test {

Design Playground::designWith(const QByteArray &objects, std::vector<Paint> cells,
                              const std::vector<Paint> &loose, const QByteArray &keys)
{
    Design design =
        sceneOf("cells", "'size': [300, 140], 'objects': {'items': [" + objects + "]}" + keys)
            .design;
    cells.insert(cells.begin(),
                 block({0, floorLevel, size.width, size.height - floorLevel}, "wall"));
    design.layers = machineOf(size, cells, {loose}).layers;
    return design;
}

QByteArray Playground::playerAt(int x, const QByteArray &keys)
{
    return "{'type': 'player', 'name': 'P', 'box': [" + QByteArray::number(x) + ", 84, 6, 16]"
           + keys + "}";
}

Playground::Playground(const Design &design)
    : Lab(design)
{
    world.setStudy(design.study);
}

Playground &Playground::hold(Buttons buttons, int ticks)
{
    holdUntil(buttons, ticks, [] { return false; });
    return *this;
}

bool Playground::holdUntil(Buttons buttons, int ticks, const std::function<bool()> &test)
{
    for (; ticks > 0; --ticks) {
        world.hold({buttons});
        world.step();
        if (test())
            return true;
    }
    return false;
}

bool Playground::isOn(std::string_view object)
{
    const std::vector<SceneObject> &objects = world.setup().settings.objects.objects;
    return play()
        .outputs.at(std::ranges::find(objects, object, &SceneObject::name) - objects.begin())
        .isOn;
}

} // namespace silt::test
