// Times the work that LAMMPS and VTK can do too, on one thread. Given a folder, it leaves there the
// grains and the field for `grains.lmp` and `flying_edges.py` to read.

#include "core/clouds/design/cloud_setup.h"
#include "core/clouds/formats/cloud_kind.h"
#include "core/io/files.h"
#include "core/mesh/isosurface.h"
#include "tests/bench/report.h"
#include "tests/support/files.h"
#include "tests/support/room.h"

#include <QDir>

using namespace silt;
using namespace silt::test;

namespace {

constexpr int side = 256;
constexpr float level = 0.5F;

/// In a LAMMPS data file, with a grain's width as the unit.
QByteArray describeGrains(const clouds::World &world)
{
    const clouds::ParticleGroup &grains = world.state().groups[0];
    const double width = 2 * world.setup().types[0].collisionRadius;
    const glm::dvec3 room = world.setup().settings.size / width;
    QString text = QString("Grains\n\n%1 atoms\n1 atom types\n0 %2 xlo xhi\n0 %3 ylo yhi\n0 %4 zlo "
                           "zhi\n\nAtoms\n\n")
                       .arg(grains.size())
                       .arg(room.x)
                       .arg(room.y)
                       .arg(room.z);
    for (std::size_t index = 0; index < grains.size(); ++index) {
        const glm::dvec3 place = glm::dvec3(grains.places[index]) / width + room / 2.0;
        text +=
            QString("%1 1 1 1.91 %2 %3 %4\n").arg(index + 1).arg(place.x).arg(place.y).arg(place.z);
    }
    return text.toLatin1();
}

QByteArray timeGrains(const QString &name, double friction)
{
    constexpr int ticks = 30;
    Design design = clouds::cloudKind().benchmarks({}).front().design;
    clouds::WorldSetup setup = clouds::CloudSetup::of(*design.setup).world();
    setup.relations[{}].friction = friction;
    design.setup = std::make_shared<clouds::CloudSetup>(setup);
    clouds::World world = roomOf({design}, 300, {1});
    const double milliseconds = minMilliseconds(5, [&] {
        for (int tick = 0; tick < ticks; ++tick)
            world.step();
    });
    const auto steps =
        static_cast<double>(world.state().count() * ticks * world.setup().settings.substeps);
    report("32,000 settled grains, " + name, steps / milliseconds / 1000,
           "million particle-steps a second");
    return describeGrains(world);
}

/// 300 blobs, none of which reaches the outermost points.
std::vector<float> blobField()
{
    std::vector<float> field(std::size_t{side} * side * side);
    Random random(Seed{1});
    for (int blob = 0; blob < 300; ++blob) {
        const int range = random.between(14, 30);
        const auto coordinate = [&] { return random.between(range + 1, side - range - 3); };
        const glm::ivec3 middle{coordinate(), coordinate(), coordinate()};
        for (int z = -range; z <= range; ++z) {
            for (int y = -range; y <= range; ++y) {
                for (int x = -range; x <= range; ++x) {
                    const float rest = std::max(1
                                                    - static_cast<float>(x * x + y * y + z * z)
                                                          / static_cast<float>(range * range),
                                                0.F);
                    field[((middle.z + z) * side + middle.y + y) * side + middle.x + x] +=
                        2 * rest * rest * rest;
                }
            }
        }
    }
    return field;
}

void copyBlock(const std::vector<float> &field, glm::ivec3 origin, FieldBlock &block)
{
    const auto within = [](int coordinate) { return std::clamp(coordinate, 0, side - 1); };
    const bool isWhole = origin.x > 0 && origin.x + FieldBlock::side <= side;
    for (int z = -1; z + 1 < FieldBlock::side; ++z) {
        for (int y = -1; y + 1 < FieldBlock::side; ++y) {
            const float *row =
                &field[static_cast<std::size_t>(within(origin.z + z) * side + within(origin.y + y))
                       * side];
            float *target = &block.values[FieldBlock::indexOf({-1, y, z})];
            if (isWhole)
                std::memcpy(target, row + origin.x - 1, FieldBlock::side * sizeof(float));
            for (int x = 0; x < FieldBlock::side && !isWhole; ++x)
                target[x] = row[within(origin.x + x - 1)];
        }
    }
}

QByteArray timeSurface()
{
    constexpr int across = side / FieldBlock::cells;
    const std::vector<float> field = blobField();
    std::vector<glm::ivec3> blocks(std::size_t{across} * across * across);
    for (int index = 0; index < std::ssize(blocks); ++index)
        blocks[index] = {index % across, index / across % across, index / across / across};
    const auto fill = [&](int index, FieldBlock &block) {
        copyBlock(field, blocks[index] * FieldBlock::cells, block);
    };

    std::size_t triangles = 0;
    report(
        "The surface of a 256³ field, with normals",
        minMilliseconds(
            7, [&] { triangles = isosurfaceOf(blocks, level, fill, Workers(1)).triangles.size(); }),
        "ms");
    report("It has", static_cast<double>(triangles), "triangles");
    return {reinterpret_cast<const char *>(field.data()),
            static_cast<qsizetype>(field.size() * sizeof(float))};
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const std::map<QString, QByteArray> files{{"smooth.data", timeGrains("smooth", 0)},
                                              {"rough.data", timeGrains("with friction", 0.6)},
                                              {"field.raw", timeSurface()}};
    for (const QString &folder : QCoreApplication::arguments().mid(1)) {
        for (const auto &[name, bytes] : files)
            writeFile(QDir(folder).filePath(name), bytes);
    }
}
