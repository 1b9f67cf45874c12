#include "core/formats/picture_file.h"
#include "core/io/files.h"
#include "core/terrain/design/terrain_simulation.h"
#include "core/terrain/formats/terrain_kind.h"
#include "tests/support/files.h"
#include "tests/support/geotiff.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

using namespace silt;
using test::GeoTiff;

namespace {

struct ImportedGround
{
    Size size;
    double cell = 0;
    QList<double> metres; ///< to a hundredth, and -1 where there is no ground
    QString warnings;
};

ImportedGround groundOf(const QString &name, const QByteArray &bytes,
                        const QMap<QString, QString> &given = {})
{
    const QTemporaryDir folder;
    test::writeFile(folder.filePath(name), bytes);
    OptionValues options;
    for (const auto &[key, value] : given.asKeyValueRange())
        options.set(key, value);
    const Imported imported =
        terrain::terrainKind().importer.importFile(folder.filePath(name), options, nullptr, {});
    const SnapshotPointer snapshot = imported.design.compose();
    const terrain::TerrainSnapshot &world = terrain::TerrainSnapshot::of(*snapshot);
    ImportedGround ground{
        world.setup.size, world.setup.cell, {}, imported.report.warnings.join(' ')};
    Box{{}, ground.size}.forEach([&](Point place) {
        const auto top = terrain::topOf(terrain::columnAt(world.state.tiles, place));
        ground.metres.append(top == 0 ? -1 : std::round(100 * world.setup.metresOf(top)) / 100);
    });
    return ground;
}

ImportedGround groundOf(const GeoTiff &file, const QMap<QString, QString> &given = {})
{
    return groundOf("a.tif", file.bytes(), given);
}

using Metres = QList<double>;

} // namespace

class HeightFilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyTypeAndLayoutOfTiffGivesItsMetres()
    {
        using enum NumberType::Kind;
        GeoTiff file{.size = {37, 20}, .pixel = {5, 5}};
        for (int index = 0; index < file.size.area(); ++index)
            file.values.push_back(1 + 3 * index);
        for (const NumberType type : {NumberType{Unsigned, 2},
                                      {Signed, 2},
                                      {Unsigned, 4},
                                      {Signed, 4},
                                      {Float, 4},
                                      {Float, 8}}) {
            for (const bool isTiled : {false, true}) {
                file.type = type;
                file.isTiled = isTiled;
                const ImportedGround ground = groundOf(file);
                QCOMPARE(ground.metres, Metres(file.values.begin(), file.values.end()));
                QCOMPARE(ground.cell, 5);
            }
        }
    }

    void heightsBelowTheSeaCountFromTheLowest()
    {
        const GeoTiff coast{{4, 1}, {-3, 0, 1, 2500}, {NumberType::Signed, 2}};
        QCOMPARE(groundOf(coast).metres, (Metres{0, 3, 4, 2503}));
        QVERIFY(groundOf(coast).warnings.contains("-3 m"));
        QCOMPARE(groundOf(coast, {{"height", "25.03"}}).metres, (Metres{0, 0.03, 0.04, 25.03}));
        SILT_VERIFY_FAILS(decodePicture(coast.bytes()), "import it as terrain");
    }

    void noDataIsNotLand()
    {
        const Metres expected{-1, 5, 7};
        QCOMPARE(groundOf({.size = {3, 1}, .values = {900, 5, 7}, .noData = "900"}).metres,
                 expected);
        for (const double marker : {double{NAN}, -3.4e38, -9999.0, -32768.0})
            QCOMPARE(groundOf({{3, 1}, {marker, 5, 7}}).metres, expected);
        QCOMPARE(groundOf({{4, 2}, {NAN, 4, 6, NAN, NAN, 8, NAN, NAN}}, {{"size", "2x1"}}).metres,
                 (Metres{6, -1}));
        SILT_VERIFY_FAILS(groundOf({{1, 1}, {NAN}}), "no data");
    }

    void unitsBecomeMetres()
    {
        GeoTiff file{.size = {2, 1}, .values = {100, 200}, .pixel = {10, 10}};
        file.metadata = "<GDALMetadata><Item role='scale'>0.5</Item><Item "
                        "role='offset'>7</Item></GDALMetadata>";
        QCOMPARE(groundOf(file).metres, (Metres{57, 107}));
        file.metadata.clear();
        file.keys = {{3076, 9002}, {4099, 9002}};
        QCOMPARE(groundOf(file).metres, (Metres{30.48, 60.96}));
        QCOMPARE(groundOf(file).cell, 3.048);
    }

    void aMapInDegreesKeepsItsProportions()
    {
        const GeoTiff file{.size = {4, 2},
                           .values = {10, 20, 30, 40, 50, 60, 70, 80},
                           .pixel = {0.001, 0.001},
                           .north = 60.001,
                           .keys = {{1024, 2}}};
        const ImportedGround ground = groundOf(file);
        QCOMPARE(ground.metres, (Metres{15, 35, 55, 75}));
        QCOMPARE(qRound(ground.cell), 111);
        QCOMPARE(qRound(groundOf(file, {{"size", "1x1"}}).cell), 222);
        QCOMPARE(groundOf(file, {{"cell", "1"}}).size, file.size);
    }

    void heightStandsForWhiteWhereThereIsOne()
    {
        const QMap<QString, QString> options{{"cell", "1"}, {"height", "655.35"}};
        GeoTiff grey{{2, 1}, {100, 2000}, {NumberType::Unsigned, 2}};
        QCOMPARE(groundOf(grey, options).metres, (Metres{1, 20}));
        grey.pixel = {30, 30};
        QCOMPARE(groundOf(grey, options).metres, (Metres{1, 20}));
        QCOMPARE(groundOf({{2, 1}, {0.25, 0.5}}, {{"height", "8"}}).metres, (Metres{2, 4}));
    }

    void r16IsASquareOrOfTheGivenSize()
    {
        const QByteArray bytes = QByteArray::fromHex("0000 6400 0001 ffff");
        const ImportedGround square =
            groundOf("a.R16", bytes, {{"cell", "1"}, {"height", "655.35"}});
        QCOMPARE(square.size, (Size{2, 2}));
        QCOMPARE(square.metres, (Metres{-1, 1, 2.56, 655.35}));
        QCOMPARE(groundOf("a.r16", bytes.mid(2), {{"size", "3x1"}, {"height", "655.35"}}).metres,
                 (Metres{1, 2.56, 655.35}));
        SILT_VERIFY_FAILS(groundOf("a.r16", bytes.mid(2)), "no square");
        QVERIFY(terrain::terrainKind().importer.recognises("a.r16")
                && terrain::terrainKind().importer.recognises("a.ASC"));
    }

    void anAsciiGridReadsAsPeopleSaveIt()
    {
        const QByteArray clean = "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 2.5\n"
                                 "NODATA_value -1\n1.110 -1\n3 4e1\n";
        for (const QByteArray &text :
             {clean, "\xef\xbb\xbf" + clean.toUpper(), QByteArray(clean).replace("\n", " \r\n\r\n"),
              QByteArray(clean).replace('.', ','), QByteArray(clean).replace("\n3", "\t3")}) {
            const ImportedGround ground = groundOf("a.txt", text);
            QCOMPARE(ground.metres, (Metres{1.11, -1, 3, 40}));
            QCOMPARE(ground.cell, 2.5);
        }
    }

    void anAsciiGridIsInDegreesOnlyIfMetresMakeNoSense()
    {
        const auto cellOf = [](const QByteArray &rest) {
            return groundOf("a.asc", "ncols 2 nrows 1 " + rest).cell;
        };
        QCOMPARE(qRound(cellOf("xllcorner 8 yllcorner 46 cellsize 0.001 5 9")), 111);
        QCOMPARE(qRound(cellOf("xllcorner 0 yllcorner 0 cellsize 0.001 400 420")), 111);
        QCOMPARE(cellOf("xllcorner 10 yllcorner 20 cellsize 0.05 1.02 1.05"), 0.05);
    }

    void heightsFollowTheirUnitAndOrientation()
    {
        GeoTiff file{.size = {3, 2}, .values = {100, 200, 300, 400, 500, 600}};
        file.metadata = "<GDALMetadata><Item role='unittype'>cm</Item></GDALMetadata>";
        QCOMPARE(groundOf(file).metres, (Metres{1, 2, 3, 4, 5, 6}));
        file.orientation = 4;
        QCOMPARE(groundOf(file).metres, (Metres{4, 5, 6, 1, 2, 3}));
        file.orientation = 6;
        QCOMPARE(groundOf(file).metres, (Metres{4, 1, 5, 2, 6, 3}));
    }

    void faultsAreNamed()
    {
        const QByteArray header = "ncols 2\nnrows 1\ncellsize 1\n";
        SILT_VERIFY_FAILS(groundOf("a.asc", header + "1"), "2×1 heights, but 1 follow");
        SILT_VERIFY_FAILS(groundOf("a.asc", header + "1 n/a"),
                          "line 4: expected a number, but found “n/a”");
        SILT_VERIFY_FAILS(groundOf("a.asc", header + "1 1,250"), "decimals or thousands");
        SILT_VERIFY_FAILS(groundOf("a.asc", "ncols 99999 nrows 99999"), "beyond the limit");
        SILT_VERIFY_FAILS(groundOf("a.png", "P5 1 1 65535 ab"), "does not read PGM");
        const QByteArray tiff = GeoTiff{{2, 1}, {1, 2}}.bytes();
        SILT_VERIFY_FAILS(groundOf("a.tif", tiff.left(12)), "cut short");
        SILT_VERIFY_FAILS(groundOf("a.tif", QByteArray(tiff).replace(8, 4, "oops")), "damaged");
    }
};

SILT_TEST_SUITE(HeightFilesTest)
#include "tst_height_files.moc"
