#include "core/formats/meshes/plain_gltf.h"
#include "core/formats/meshes/readers.h"
#include "core/io/error.h"

#include <assimp/BaseImporter.h>
#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/importerdesc.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

namespace silt {
namespace {

/// Keeps the library from opening any file by itself.
class MemoryFiles final : public Assimp::IOSystem
{
public:
    explicit MemoryFiles(GltfFiles files)
        : m_files(std::move(files))
    {
    }

    bool Exists(const char *name) const override { return m_files.contains(name); }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream *stream) override { delete stream; }

    Assimp::IOStream *Open(const char *name, const char * /*mode*/) override
    {
        if (!Exists(name))
            return nullptr;
        const QByteArray &bytes = m_files.at(name);
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t *>(bytes.constData()),
                                          bytes.size());
    }

private:
    GltfFiles m_files;
};

/// Assimp offers a file that one of its loaders declines to all the others.
void keepOnlyGltfLoaders(Assimp::Importer &importer)
{
    for (std::size_t index = importer.GetImporterCount(); index-- > 0;) {
        if (!QByteArray(importer.GetImporterInfo(index)->mFileExtensions).contains("gltf")) {
            const std::unique_ptr<Assimp::BaseImporter> loader(importer.GetImporter(index));
            importer.UnregisterLoader(loader.get());
        }
    }
}

glm::dvec3 toGlm(const aiVector3D &vector)
{
    return {vector.x, vector.y, vector.z};
}

glm::dmat4 toGlm(const aiMatrix4x4 &matrix)
{
    return glm::transpose(glm::dmat4(glm::make_mat4(&matrix.a1)));
}

using PlacedNodes = std::vector<std::pair<const aiNode *, glm::dmat4>>;
using JointTransforms = std::map<std::string_view, glm::dmat4>;

PlacedNodes placedNodesOf(const aiScene &scene)
{
    PlacedNodes placed;
    for (PlacedNodes waiting{{scene.mRootNode, glm::dmat4(1)}}; !waiting.empty();) {
        const aiNode *node = waiting.back().first;
        const glm::dmat4 transform = waiting.back().second * toGlm(node->mTransformation);
        waiting.pop_back();
        placed.emplace_back(node, transform);
        for (const aiNode *child : std::span(node->mChildren, node->mNumChildren))
            waiting.emplace_back(child, transform);
    }
    return placed;
}

glm::dvec3 morphedPoint(const aiMesh &part, unsigned index)
{
    const glm::dvec3 base = toGlm(part.mVertices[index]);
    glm::dvec3 point = base;
    for (const aiAnimMesh *target : std::span(part.mAnimMeshes, part.mNumAnimMeshes)) {
        if (target->HasPositions() && index < target->mNumVertices)
            point += double{target->mWeight} * (toGlm(target->mVertices[index]) - base);
    }
    return point;
}

/// A skinned point follows its joints, and any other point follows its node.
std::vector<glm::dvec3> posedPoints(const aiMesh &part, const glm::dmat4 &transform,
                                    const JointTransforms &joints)
{
    std::vector<glm::dvec4> rest;
    for (unsigned index = 0; index < part.mNumVertices; ++index)
        rest.emplace_back(morphedPoint(part, index), 1);
    std::vector<glm::dvec4> skinned(rest.size());
    for (const aiBone *bone : std::span(part.mBones, part.mNumBones)) {
        const auto joint = joints.find(bone->mName.C_Str());
        if (joint == joints.end())
            continue;
        const glm::dmat4 pose = joint->second * toGlm(bone->mOffsetMatrix);
        for (const aiVertexWeight &weight : std::span(bone->mWeights, bone->mNumWeights))
            skinned[weight.mVertexId] += double{weight.mWeight} * (pose * rest[weight.mVertexId]);
    }
    std::vector<glm::dvec3> points;
    for (std::size_t index = 0; index < rest.size(); ++index) {
        const glm::dvec4 &sum = skinned[index];
        points.emplace_back(sum.w > 0 ? sum / sum.w : transform * rest[index]);
    }
    return points;
}

Polygons polygonsOf(const aiScene &scene)
{
    const PlacedNodes nodes = placedNodesOf(scene);
    JointTransforms joints;
    for (const auto &[node, transform] : nodes)
        joints.emplace(node->mName.C_Str(), transform);
    Polygons polygons;
    std::vector<std::uint32_t> corners;
    for (const auto &[node, transform] : nodes) {
        const bool isMirrored = glm::determinant(transform) < 0;
        for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
            const aiMesh &part = *scene.mMeshes[index];
            if ((part.mPrimitiveTypes & aiPrimitiveType_TRIANGLE) == 0)
                continue;
            const auto first = static_cast<std::uint32_t>(polygons.points.size());
            std::ranges::copy(posedPoints(part, transform, joints),
                              std::back_inserter(polygons.points));
            for (const aiFace &face : std::span(part.mFaces, part.mNumFaces)) {
                corners.clear();
                for (const unsigned corner : std::span(face.mIndices, face.mNumIndices))
                    corners.push_back(first + corner);
                if (isMirrored && !corners.empty())
                    std::reverse(corners.begin() + 1, corners.end());
                polygons.addFace(corners);
            }
            checkTriangleCount(polygons.triangleCount());
        }
    }
    return polygons;
}

} // namespace

Polygons readGltf(const QByteArray &bytes, const FileSource &beside)
{
    GltfFiles files = plainGltfOf(bytes, beside);
    Assimp::Importer importer;
    keepOnlyGltfLoaders(importer);
    importer.SetIOHandler(new MemoryFiles(std::move(files)));
    const aiScene *scene = importer.ReadFile(plainGltfName, aiProcess_ValidateDataStructure);
    if (!scene || !scene->mRootNode) {
        throw Error(Tr::tr("the mesh cannot be read: %1")
                        .arg(QString(importer.GetErrorString()).simplified().left(240)));
    }
    return polygonsOf(*scene);
}

} // namespace silt
