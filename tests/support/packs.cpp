#include "tests/support/packs.h"

#include "core/cells/engine/play/progress.h"
#include "core/cells/engine/properties/object_types.h"
#include "core/io/error.h"
#include "core/publish/pack_file.h"
#include "core/runtime/loaded_pack.h"
#include "tests/support/written.h"

namespace silt::test {
namespace {

std::vector<SceneObject> oneOfEachType()
{
    ObjectLayer layer;
    for (int index = 0; index < std::ssize(objectTypeNames); ++index) {
        SceneObject object = SceneObject::of(static_cast<SceneObject::Type>(index));
        object.name = objectTypeNames[index];
        object.box.corner = object.isJoint() ? Point{44, 21} : Point{index, 2};
        object.to = object.isLine() ? Point{44, 2} : Point{};
        object.material = object.hasMaterial() ? "sand" : "";
        if (object.takesInputs())
            object.inputs = {"lever"};
        if (object.type == SceneObject::Type::Player) {
            object.box.corner = {2, 40};
            object.tools = {{PlayerTool::Kind::Spray, "water", 50}, {}};
            object.sprite = {{{}, {200, 0, 0}}, Pattern({2, 2}, {0, 1, 1, 0}), 2, 1};
            object.properties = {{"mood", "glad"}};
        }
        layer.add(std::move(object));
    }
    return layer.objects;
}

void feedPack(const QByteArray &bytes)
{
    std::variant<Pack, Refusal> result = readPack(std::as_bytes(std::span(bytes)));
    if (const Refusal *refusal = std::get_if<Refusal>(&result))
        throw Error(QString::fromStdString(refusal->message));
    // A large world is no fault, but takes a fuzzer's time.
    const Box world{{}, std::get<Pack>(result).setup.size};
    if (world.size.area() > 1 << 16)
        return;
    LoadedPack pack(std::get<Pack>(std::move(result)), {.threads = 1});
    pack.worldToChange().makeMove({0, Region(Box{{20, 4}, {4, 4}}).spans()});
    for (const Button button : {Button::Tool, Button::Jump, Button::Use, Button::Right}) {
        pack.worldToChange().hold({{button}});
        pack.worldToChange().step();
    }
    std::vector<std::uint8_t> pixels(sizeof(Pixel) * world.size.area());
    pack.draw(pack.state(), {world}, pixels.data(), sizeof(Pixel) * world.size.width);
    for (const Goal &goal : pack.state().play ? pack.study().goals : std::vector<Goal>())
        progressOf(goal, pack.study(), pack.setup(), pack.state());
}

QByteArrayList packSeeds()
{
    Pack pack = packOf(levelOfEverything());
    LoadedPack running(pack, {.threads = 1});
    QByteArrayList seeds;
    // A later state has moving air and liquid, flyers and rooms, which one at tick 0 lacks.
    for (const int ticks : {0, 20}) {
        for (int tick = 0; tick < ticks; ++tick) {
            running.worldToChange().hold({{Button::Tool}});
            running.worldToChange().step();
        }
        pack.start = running.state();
        pack.start.tick = 0;
        const Bytes bytes = bytesOf(pack);
        seeds.append(QByteArrayView(bytes).toByteArray());
    }
    return seeds;
}

} // namespace

Design levelOfEverything()
{
    Design design =
        sceneOf(
            "cells",
            "'size': [60, 60], 'sky': ['#203040', '#8090a0'], 'level': {'title': 'All', 'puzzle': "
            "{'when': 'always', 'allows': [{'tool': 'paint', 'material': 'sand', 'amount': 90}]}},"
            "'probes': [{'name': 'A', 'measures': 'flow', 'from': [0, 50], 'to': [60, 50]},"
            "{'name': 'B', 'measures': 'level', 'material': 'water', 'from': [0, 0], 'to': [60, "
            "60]}],"
            "'goals': [{'probe': 'A', 'at_least': 900, 'by': 500}, {'rest_by': 600},"
            "{'material': 'sand', 'at_most': 5000}]")
            .design;
    design.layers = machineOf({60, 60},
                              {block({12, 30, 20, 26}, "water"), block({40, 40, 14, 14}, "wall"),
                               block({42, 42, 10, 10}, "empty"), block({34, 50, 3, 3}, "fire")},
                              {{block({40, 20, 12, 4}, "wood")}})
                        .layers;
    Paint tinted = block({0, 0, 30, 10}, "brick");
    tinted.dye = Dye{{10, 200, 30}};
    design.layers.push_back(
        designOf({60, 60}, {{block({0, 0, 60, 30}, "brick"), tinted}}).layers.front());
    design.layers.back().backdrop = Backdrop{.parallax = 0.5};
    design.setup = CellSetup::of(*design.setup).withObjects({oneOfEachType()});
    return design;
}

Parser packParser()
{
    return {"pack", packSeeds, feedPack};
}

} // namespace silt::test
