#include "tests/support/terrain/site.h"

#include "core/terrain/design/shapes.h"
#include "tests/support/written.h"

namespace silt::test {

using namespace terrain;

Scene terrainScene(Size size, const QByteArray &keys)
{
    return sceneOf(
        "terrain",
        QString("'cell': 0.01, 'size': [%1, %2], ").arg(size.width).arg(size.height).toUtf8()
            + keys);
}

Scene terrainScene(Size size, const QByteArray &strata, const QByteArray &objects)
{
    return terrainScene(size, "'layers': [{'name': 'Ground', 'strata': [" + strata
                                  + "]}], 'objects': {'items': [" + objects + "]}");
}

Scene busyTerrain(Random &random)
{
    const Size size{random.between(30, 80), random.between(30, 70)};
    const auto metres = [&](int lowest, int highest) {
        return QString::number(random.between(lowest, highest) / 100.0);
    };
    const QStringList ids{"sand", "wet-sand", "gravel", "soil", "mud", "snow", "rock"};
    QStringList strata{"{'material': 'sand', 'top': 0.06}"};
    for (int count = 0; count < 6; ++count) {
        const QStringList values{ids[random.below(7)], metres(0, 14), metres(15, 22),
                                 metres(0, 20),        metres(0, 20), metres(21, 50),
                                 metres(21, 50)};
        strata.append(
            QString("{'material': '%1', 'bottom': %2, 'top': %3, 'area': [%4, %5, %6, %7]}")
                .arg(values[0], values[1], values[2], values[3], values[4], values[5], values[6]));
    }
    QStringList objects;
    for (int count = 0; count < 2; ++count) {
        QStringList keys;
        for (int tick = 0; tick <= 30; tick += 10) {
            const QStringList values{metres(-5, 60), metres(0, 30), metres(-5, 60),
                                     metres(-9000, 9000), metres(-9000, 9000)};
            keys.append(QString("{'position': [%1, %2, %3], 'yaw': %4, 'pitch': %5, 'tick': %6}")
                            .arg(values[0], values[1], values[2], values[3], values[4])
                            .arg(tick));
        }
        const std::string &shape =
            stockShapes()[random.below(static_cast<int>(stockShapes().size()))].shape->name;
        objects.append(
            QString("{'shape': '%1', 'scale': 0.5, 'follows_ground': %3, 'keys': [%2], 'pours': "
                    "{'material': "
                    "'mud', 'litres_a_second': 1, 'until': 9}}")
                .arg(QString::fromStdString(shape), keys.join(','), count == 0 ? "true" : "false"));
    }
    return terrainScene(size, strata.join(',').toUtf8(), objects.join(',').toUtf8());
}

World siteOf(const Scene &scene, const StepOptions &options)
{
    const SnapshotPointer start = scene.world();
    return {TerrainSnapshot::of(*start).setup, TerrainSnapshot::of(*start).state, options};
}

void advance(World &world, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick)
        world.step();
}

QString spansAt(const Snapshot &world, Point place)
{
    const TerrainSnapshot &terrain = TerrainSnapshot::of(world);
    const auto rounded = [](Height height) { return (height + columnWidth / 2) / columnWidth; };
    QStringList spans;
    for (const auto &[bottom, top, material] : columnAt(terrain.state.tiles, place)) {
        if (isMatter(material))
            spans.append(QString("%1 %2-%3")
                             .arg((*terrain.setup.materials)[material].id.c_str())
                             .arg(rounded(bottom))
                             .arg(rounded(top)));
    }
    return spans.join(", ");
}

TerrainSnapshot snapshotOf(World &world)
{
    return {world.setup(), world.state()};
}

double centimetresAt(const Snapshot &world, Point place)
{
    return static_cast<double>(topOf(columnAt(TerrainSnapshot::of(world).state.tiles, place)))
           / columnWidth;
}

double litresIn(const Snapshot &world, const Box &area, double above)
{
    double sum = 0;
    area.forEach([&](Point place) {
        for (const auto &[bottom, top, material] :
             columnAt(TerrainSnapshot::of(world).state.tiles, place))
            sum += isMatter(material)
                       ? std::max(top - std::max<double>(bottom, above * columnWidth), 0.0)
                       : 0;
    });
    return sum / columnWidth / 1000;
}

QString faultOf(World &world)
{
    const State state = world.state();
    const WorldSetup &setup = world.setup();
    QString fault = state.volumes() == world.volumes() ? "" : "the books do not balance";
    std::vector<LiveObject> liveObjects;
    for (std::size_t index = 0; const ObjectState &object : state.liveObjects) {
        LiveObject &added =
            liveObjects.emplace_back(LiveObject{setup.objects.list[index++], object});
        added.cast = added.castAt(object.pose, setup);
    }
    Box{{}, setup.size}.forEach([&](Point place) {
        HeightSpan below{0, 0, MaterialId::Air};
        for (const HeightSpan &span : columnAt(state.tiles, place)) {
            if (span.thickness() <= 0 || span.bottom < below.top
                || (span.bottom == below.top && span.material == below.material))
                fault = QString("the column at %1, %2 is malformed").arg(place.x).arg(place.y);
            below = span;
            const auto overlaps = [&](Interval own) {
                return own.bottom < span.top && span.bottom < own.top;
            };
            for (const LiveObject &liveObject : liveObjects) {
                if (setup.materials->isLoose(span.material)
                    && std::ranges::any_of(liveObject.cast.at(place), overlaps))
                    fault = QString("there is matter inside an object at %1, %2")
                                .arg(place.x)
                                .arg(place.y);
            }
        }
    });
    return fault;
}

} // namespace silt::test
