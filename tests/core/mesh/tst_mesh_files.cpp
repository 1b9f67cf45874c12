#include "core/formats/mesh_reader.h"
#include "core/mesh/repair.h"
#include "core/mesh/solids.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

using namespace silt;
using test::json;

namespace {

const QByteArray cubePoints = "0 0 0\n0 0 1\n0 1 0\n0 1 1\n1 0 0\n1 0 1\n1 1 0\n1 1 1\n";
const QByteArray objPoints = "v " + cubePoints.trimmed().replace("\n", "\nv ") + '\n';
const QByteArray objFaces = "f 1 2 4 3\nf 5 7 8 6\nf 1 5 6 2\nf 3 4 8 7\nf 1 3 7 5\nf 2 6 8 4\n";

Mesh meshIn(const QString &name, const QByteArray &bytes, Placement placement = Placement::AsInFile)
{
    return readMesh(name, [&](const QString &) { return bytes; }, placement);
}

/// In whole litres, or -1 if it had holes.
int litresOf(Mesh mesh)
{
    return makeSolid(mesh).isEmpty() ? qRound(1000 * mesh.volume()) : -1;
}

template<typename Number>
QByteArray bytesOf(const std::vector<Number> &numbers)
{
    return {reinterpret_cast<const char *>(numbers.data()),
            std::ssize(numbers) * qsizetype{sizeof(Number)}};
}

/// A tetrahedron with three edges of 6 m along the axes, which holds 36 m³. Accessor 1 has its
/// points, 2 the same in 16 bits and millimetres, 3 a morph target that doubles its height, and 4
/// and 5 bind it to the first joint.
Mesh tetrahedronIn(const QByteArray &primitive, const QByteArray &nodes,
                   const QByteArray &rest = {})
{
    const QByteArray buffer =
        bytesOf<quint16>({0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3})
        + bytesOf<float>({0, 0, 0, 6, 0, 0, 0, 6, 0, 0, 0, 6})
        + bytesOf<qint16>({0, 0, -6000, 9, 6000, 0, -6000, 9, 0, 6000, -6000, 9, 0, 0, 0, 9})
        + bytesOf<float>({0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 0, 0}) + QByteArray(16, 0)
        + QByteArray::fromHex("ff000000").repeated(4);
    const QByteArray text = json(
        "{'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}], "
        "'buffers': [{'uri': 'my%20data.bin', 'byteLength': 184}], "
        "'bufferViews': [{'buffer': 0, 'byteLength': 184}, {'buffer': 0, 'byteOffset': 72, "
        "'byteLength': 32, 'byteStride': 8}], "
        "'accessors': [{'bufferView': 0, 'componentType': 5123, 'count': 12, 'type': 'SCALAR'}, "
        "{'bufferView': 0, 'byteOffset': 24, 'componentType': 5126, 'count': 4, 'type': 'VEC3'}, "
        "{'bufferView': 1, 'componentType': 5122, 'count': 4, 'type': 'VEC3'}, "
        "{'bufferView': 0, 'byteOffset': 104, 'componentType': 5126, 'count': 4, 'type': 'VEC3'}, "
        "{'bufferView': 0, 'byteOffset': 152, 'componentType': 5121, 'count': 4, 'type': 'VEC4'}, "
        "{'bufferView': 0, 'byteOffset': 168, 'componentType': 5121, 'normalized': true, 'count': "
        "4, 'type': 'VEC4'}], "
        "'meshes': [{'weights': [0.5], 'primitives': [{'indices': 0, "
        + primitive + "}]}], 'nodes': [" + nodes + "]" + rest + "}");
    return readMesh("in/a.gltf", [&](const QString &name) {
        if (name != "in/a.gltf" && name != "in/my data.bin")
            throw Error("it is missing");
        return name.endsWith(".bin") ? buffer : text;
    });
}

} // namespace

class MeshFilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void objReadsAsPeopleSaveIt()
    {
        const QByteArray clean = objPoints + objFaces;
        const Mesh cube = meshIn("a.obj", clean);
        QCOMPARE(litresOf(cube), 1000);
        const QString wide = QChar(QChar::ByteOrderMark) + QString(clean);
        for (const QByteArray &text :
             {"\xef\xbb\xbf" + clean, "# W\xfcrfel\nmtllib gone.mtl\n" + clean,
              QByteArray(clean).replace('\n', '\r'), QByteArray(clean).replace("\n", " # c\r\n\t"),
              QByteArray(objPoints).replace("1", "1,0") + objFaces,
              objPoints + QByteArray(objFaces).replace("8", "-1/1/1").replace(" 4", " \\\n4"),
              QByteArray(reinterpret_cast<const char *>(wide.utf16()), 2 * wide.size())})
            QVERIFY2(meshIn("a.obj", text) == cube, text);
    }

    void plyReadsInEveryForm()
    {
        const QByteArray header =
            "element vertex 8\ncomment here\nproperty float x\nproperty float y\n"
            "property float z\nelement face 6\nproperty list uchar uchar "
            "vertex_index\nend_header\n";
        const QByteArray faces =
            "4 0 1 3 2\n4 4 6 7 5\n4 0 4 5 1\n4 2 3 7 6\n4 0 2 6 4\n4 1 5 7 3\n";
        const QByteArray text = "ply\nformat ascii 1.0\n" + header + cubePoints + faces;
        QCOMPARE(litresOf(meshIn("a.ply", text)), 1000);
        SILT_VERIFY_FAILS(meshIn("a.ply", text.chopped(10)), "cut short");
        SILT_VERIFY_FAILS(meshIn("a.ply", text + faces), "more numbers than the header says");

        // The first byte of its data is a line feed.
        QByteArray binary =
            "ply\nformat binary_big_endian 1.0\n" + QByteArray(header).replace("float", "uchar");
        for (const QByteArray &word : cubePoints.simplified().split(' '))
            binary += static_cast<char>('\n' + word.toInt());
        for (const QByteArray &word : faces.simplified().split(' '))
            binary += static_cast<char>(word.toInt());
        QCOMPARE(litresOf(meshIn("a.ply", binary)), 1000);
        SILT_VERIFY_FAILS(meshIn("a.ply", binary.chopped(1)), "cut short");
    }

    void stlReadsInBothFormsAndItsCracksClose()
    {
        const Mesh box = solids::box({1, 2, 3});
        QByteArray text = "solid box\n";
        QByteArray binary =
            text.leftJustified(80) + bytesOf<quint32>({static_cast<quint32>(box.triangles.size())});
        for (float error = 0; const Triangle &triangle : box.triangles) {
            text += "facet normal 0 0 0\nouter loop\n";
            binary += QByteArray(12, 0);
            error += 2e-7F;
            for (const std::uint32_t corner : triangle) {
                const glm::vec3 point = box.points[corner];
                text += QString::asprintf("vertex %.8f %g %g\n", point.x + error, point.y, point.z)
                            .toLatin1();
                binary += bytesOf<float>({point.x, point.y, point.z});
            }
            text += "endloop\nendfacet\n";
            binary += QByteArray(2, 0);
        }
        QCOMPARE(litresOf(meshIn("a.stl", text + "endsolid")), 6000);
        QCOMPARE(litresOf(meshIn("a.stl", binary + "\n")), 6000);
        SILT_VERIFY_FAILS(meshIn("a.stl", text), "cut short");
        SILT_VERIFY_FAILS(meshIn("a.stl", binary.chopped(1)), "cut short");
    }

    void mapCoordinatesKeepTheirDetail()
    {
        const Mesh mesh = meshIn("a.obj",
                                 "v 600000.01 900 -5100000\nv 600000.04 900 -5100000\n"
                                 "v 600000.01 900.02 -5100000.05\nf 1 2 3",
                                 Placement::AtOrigin);
        QVERIFY(glm::distance(mesh.bounds().extent(), {0.03, 0.02, 0.05}) < 1e-7);
    }

    void aConcaveFaceIsCoveredOnce()
    {
        // A U of 7 m², which no fan from its first corner stays inside.
        const Mesh mesh =
            meshIn("a.obj", "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 2 3 0\nv 2 1 0\nv 1 1 0\nv 1 3 0\n"
                            "v 0 3 0\nf 1 2 3 4 5 6 7 8");
        double area = 0;
        for (const auto &[a, b, c] : mesh.triangles)
            area += glm::length(glm::cross(mesh.points[b] - mesh.points[a],
                                           mesh.points[c] - mesh.points[a]))
                    / 2;
        QCOMPARE(area, 7);
    }

    void facesMayTurnEitherWayOrBoth()
    {
        const QByteArray backs =
            "f 3 4 2 1\nf 6 8 7 5\nf 2 6 5 1\nf 7 8 4 3\nf 5 7 3 1\nf 4 8 6 2\n";
        const qsizetype half = backs.size() / 2;
        for (const QByteArray &faces : {objFaces + backs, objFaces.left(half) + backs.mid(half),
                                        objFaces + backs.left(half), backs})
            QCOMPARE(litresOf(meshIn("a.obj", objPoints + faces)), 1000);
    }

    void partsKeepTheirInsides()
    {
        const auto withBox = [](glm::vec3 size, glm::dvec3 place, bool isInsideOut) {
            Mesh mesh = solids::placed(solids::box(size), {place});
            if (isInsideOut)
                mesh.turnInsideOut();
            mesh.append(solids::box({2, 2, 2}));
            return litresOf(welded(mesh));
        };
        QCOMPARE(withBox({1, 1, 1}, {}, true), 7000);
        QCOMPARE(withBox({2, 2, 2}, {5, 0, 0}, true), 16000);
        QCOMPARE(withBox({2, 2, 2}, {2, 0, 0}, false), 16000);
    }

    void gltfComesInItsRestingPose()
    {
        const QByteArray plain = "'attributes': {'POSITION': 1}";
        QCOMPARE(litresOf(tetrahedronIn(plain, "{'mesh': 0}")), 36000);
        QCOMPARE(litresOf(tetrahedronIn("'attributes': {'POSITION': 2}",
                                        "{'mesh': 0, 'scale': [0.001, 0.001, 0.001]}",
                                        ", 'extensionsRequired': ['KHR_mesh_quantization']")),
                 36000);
        const QByteArray morphed = plain + ", 'targets': [{'POSITION': 3}]";
        QCOMPARE(litresOf(tetrahedronIn(morphed, "{'mesh': 0}")), 54000);
        QCOMPARE(litresOf(tetrahedronIn(morphed, "{'mesh': 0, 'weights': [1]}")), 72000);
        QCOMPARE(
            litresOf(tetrahedronIn("'attributes': {'POSITION': 1, 'JOINTS_0': 4, 'WEIGHTS_0': 5}",
                                   "{'children': [1, 2]}, {'mesh': 0, 'skin': 0, 'scale': [5, 5, "
                                   "5]}, {'scale': [3, 1, 1]}",
                                   ", 'skins': [{'joints': [2]}]")),
            108000);
    }

    void faultsAreNamed()
    {
        SILT_VERIFY_FAILS(tetrahedronIn("'attributes': {'POSITION': 1}", "{'mesh': 0}",
                                        ", 'extensionsRequired': ['EXT_meshopt_compression']"),
                          "EXT_meshopt_compression");
        SILT_VERIFY_FAILS(meshIn("a.obj", "v 0 0 0\nv 1 O 0"),
                          "line 2: expected a number, but found “O”");
        SILT_VERIFY_FAILS(meshIn("a.obj", objPoints + "f 1 2 9"), "beyond the 8");
        SILT_VERIFY_FAILS(meshIn("a.obj", objPoints), "only points");
    }

    void anotherFormatIsRefusedUnderAnyName()
    {
        const QByteArray off =
            "OFF\n4 4 0\n0 0 0\n1 0 0\n0 1 0\n0 0 1\n3 0 2 1\n3 0 1 3\n3 0 3 2\n3 1 2 3\n";
        SILT_VERIFY_FAILS(meshIn("a.gltf", off), "not valid glTF");
        SILT_VERIFY_FAILS(meshIn("a.ply", off), "does not begin with “ply”");
        SILT_VERIFY_FAILS(meshIn("a.off", off), "OBJ, STL, PLY or glTF");
    }
};

SILT_TEST_SUITE(MeshFilesTest)
#include "tst_mesh_files.moc"
