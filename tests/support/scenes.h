#pragma once

#include "core/cells/design/cell_layer.h"
#include "core/cells/design/cell_setup.h"
#include "core/cells/design/cell_simulation.h"
#include "core/cells/engine/world.h"
#include "core/scene/kind.h"
#include "tests/support/files.h"

#include <QRect>
#include <QTemporaryDir>
#include <QTest>

/// Checks that a statement throws an `Error` whose message has the given words in it.
#define SILT_VERIFY_FAILS(statement, words)                                                        \
    do {                                                                                           \
        const QString message = silt::test::failureOf([&] { statement; });                         \
        QVERIFY2(message.contains(words), qPrintable("the message was: " + message));              \
    } while (false)

namespace silt::test {

using namespace cells;

MaterialId material(std::string_view id);
/// Returns a table of all the built-in materials, in which the common ones have their usual ids.
MaterialsPointer wholeLibrary();
WorldSetup worldOf(Size size, Edges edges = Edges::Solid);

Paint block(const QRect &cells, std::string_view id, PaintMode mode = PaintMode::Replace);
Paint disc(Point centre, int radius, std::string_view id);
EditPointer editOf(const Paint &paint);
/// Returns random blocks of built-in materials.
std::vector<Paint> jumble(Size size, Random &random);
/// Returns a design with a layer for each list of paints.
Design designOf(Size size, const std::vector<std::vector<Paint>> &layers);

/// Returns a design with one fixed layer, and a loose one above it for each list of paints.
Design machineOf(Size size, const std::vector<Paint> &fixed, std::vector<std::vector<Paint>> loose,
                 const std::vector<SceneObject> &objects = {});

void advance(World &world, int ticks);
std::int64_t countOf(const World &world, std::string_view id);
std::int64_t countOf(const Snapshot &world, std::string_view id);
std::vector<Point> placesOf(World &world, std::string_view id);
/// Returns the rigid bodies, from left to right.
std::vector<RigidBody> bodiesIn(const State &state);
std::string idAt(const Snapshot &world, Point place);

/// Returns the message of the `Error` that `work` throws, or a remark that it threw none.
QString failureOf(const std::function<void()> &work);

/// Converts JSON typed with single quotes, as moc misreads "#" and "//" in a raw string.
inline QByteArray json(QByteArray text)
{
    return text.replace('\'', '"');
}

/// Returns the bytes of the scene as a `.silt` file.
QByteArray savedBytes(const Scene &scene);

/// Adds `count` rows to a data-driven test, in the column "seed". `SILT_TEST_LONG` adds more.
void addSeeds(int count);
Random randomOfRow();

} // namespace silt::test
