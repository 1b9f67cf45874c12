#include "core/formats/mesh_reader.h"

#include "core/formats/ply_check.h"
#include "core/mesh/repair.h"
#include "core/scene/error.h"

#include <QDir>
#include <QFileInfo>
#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <map>
#include <span>

namespace silt {
namespace {

/// Keeps the library from opening any file by itself.
class Files final : public Assimp::IOSystem
{
public:
    explicit Files(FileSource source)
        : m_source(std::move(source))
    {
    }

    /// Why the last file that was wanted could not be had.
    const QString &failure() const { return m_failure; }

    bool Exists(const char *name) const override { return find(name) != nullptr; }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream *stream) override { delete stream; }

    Assimp::IOStream *Open(const char *name, const char * /*mode*/) override
    {
        const QByteArray *bytes = find(name);
        return bytes
                   ? new Assimp::MemoryIOStream(
                         reinterpret_cast<const std::uint8_t *>(bytes->constData()), bytes->size())
                   : nullptr;
    }

private:
    const QByteArray *find(const QString &name) const
    {
        // Only the shape matters, and a library of materials is one more thing to be damaged.
        if (name.endsWith(".mtl", Qt::CaseInsensitive))
            return nullptr;
        try {
            if (!m_read.contains(name))
                m_read.emplace(name, m_source(name));
            return &m_read.at(name);
        } catch (const Error &error) {
            m_failure = name + ": " + error.message();
            return nullptr;
        }
    }

    FileSource m_source;
    mutable std::map<QString, QByteArray> m_read;
    mutable QString m_failure;
};

void addTriangles(const aiMesh &part, const aiMatrix4x4 &transform, Mesh &whole)
{
    constexpr float farthest = 1e9F;
    Mesh mesh;
    for (const aiVector3D &vertex : std::span(part.mVertices, part.mNumVertices)) {
        const aiVector3D point = transform * vertex;
        if (!(std::abs(point.x) + std::abs(point.y) + std::abs(point.z) < farthest))
            throw Error(Tr::tr("one of its points is not a number, or is absurdly far away"));
        // Adding zero makes the two zeros one.
        mesh.points.emplace_back(point.x + 0.F, point.y + 0.F, point.z + 0.F);
    }
    for (const aiFace &face : std::span(part.mFaces, part.mNumFaces)) {
        if (face.mNumIndices == 3)
            mesh.triangles.push_back({face.mIndices[0], face.mIndices[1], face.mIndices[2]});
    }
    if (transform.Determinant() < 0)
        mesh.turnInsideOut();
    whole.append(mesh);
    if (whole.triangles.size() > mostTriangles)
        throw Error(Tr::tr("it has more than the limit of %1 million triangles")
                        .arg(mostTriangles / 1'000'000));
}

Mesh meshOf(const aiScene &scene)
{
    Mesh mesh;
    std::vector<std::pair<const aiNode *, aiMatrix4x4>> waiting{{scene.mRootNode, {}}};
    while (!waiting.empty()) {
        const aiNode &node = *waiting.back().first;
        const aiMatrix4x4 transform = waiting.back().second * node.mTransformation;
        waiting.pop_back();
        for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes))
            addTriangles(*scene.mMeshes[index], transform, mesh);
        for (const aiNode *child : std::span(node.mChildren, node.mNumChildren))
            waiting.emplace_back(child, transform);
    }
    return welded(mesh);
}

} // namespace

QStringList meshSuffixes()
{
    return {"obj", "stl", "ply", "gltf", "glb"};
}

bool isMeshPath(const QString &path)
{
    return meshSuffixes().contains(QFileInfo(path).suffix().toLower());
}

Mesh readMesh(const QString &name, const FileSource &source)
{
    if (!isMeshPath(name))
        throw Error(Tr::tr("a mesh has to be an OBJ, STL, PLY or glTF file"));
    const QByteArray bytes = source(name);
    const QFileInfo file(name);
    // Under a plain name, which no library can misread.
    const QString alias = "mesh." + file.suffix().toLower();
    if (alias.endsWith(".ply"))
        checkPly(bytes);

    Assimp::Importer importer;
    auto *files = new Files([&](const QString &wanted) {
        return QFileInfo(wanted).fileName() == alias
                   ? bytes
                   : source(QDir::cleanPath(file.dir().filePath(wanted)));
    });
    importer.SetIOHandler(files);
    const aiScene *scene = importer.ReadFile(alias.toStdString(), aiProcess_ValidateDataStructure
                                                                      | aiProcess_Triangulate);
    if (!scene || !scene->mRootNode) {
        const QString cause =
            files->failure().isEmpty() ? QString(importer.GetErrorString()) : files->failure();
        throw Error(Tr::tr("the mesh cannot be read: %1").arg(cause.simplified().left(240)));
    }
    Mesh mesh = meshOf(*scene);
    if (mesh.triangles.empty())
        throw Error(Tr::tr("it has no triangles"));
    return mesh;
}

QStringList makeSolid(Mesh &mesh)
{
    const int holes = closeHoles(mesh);
    const glm::dvec3 extent = mesh.bounds().extent();
    const double length = glm::length(extent);
    if (std::abs(mesh.volume()) <= 1e-7 * length * length * length)
        throw Error(Tr::tr("the mesh is flat, and encloses nothing; give it a thickness"));
    if (mesh.volume() < 0)
        mesh.turnInsideOut();
    // As it will come back from a file.
    mesh = welded(mesh);
    if (holes == 0)
        return {};
    return {Tr::tr("The mesh was open, so %n hole(s) in it had to be covered.", nullptr, holes)};
}

} // namespace silt
