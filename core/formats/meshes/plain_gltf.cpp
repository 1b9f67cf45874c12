#include "core/formats/meshes/plain_gltf.h"

#include "core/formats/binary_number.h"
#include "core/formats/meshes/readers.h"
#include "core/io/error.h"

#include <QRegularExpression>
#include <QUrl>
#include <QtEndian>
#include <nlohmann/json.hpp>

namespace silt {
namespace {

using GltfJson = nlohmann::json;

constexpr int gltfFloat = 5126;

/// Returns the JSON of a file and, for a GLB, the binary buffer that follows it.
std::pair<QByteArray, QByteArray> gltfChunksOf(const QByteArray &bytes)
{
    constexpr qsizetype headerBytes = 20;
    if (!bytes.startsWith("glTF") || bytes.size() < headerBytes)
        return {bytes, {}};
    const auto wordAt = [&](int at) { return qFromLittleEndian<quint32>(bytes.constData() + at); };
    const qsizetype jsonBytes = wordAt(12);
    if (headerBytes + jsonBytes > bytes.size())
        refuseDamagedMesh();
    if (wordAt(4) == 1)
        throw Error(Tr::tr("Silt does not read the GLB of glTF 1; export it as glTF 2"));
    constexpr int chunkHeaderBytes = 8;
    return {bytes.mid(headerBytes, jsonBytes),
            bytes.mid(headerBytes + jsonBytes + chunkHeaderBytes)};
}

void checkGltfExtensions(const GltfJson &root)
{
    static const QRegularExpression harmless(
        "_(materials?|texture|techniques?|lights|animation)_|^KHR_(draco_mesh_compression|"
        "mesh_quantization)$");
    auto needed = root.value("extensionsRequired", std::vector<std::string>());
    // Files list this extension as optional, but without it most of their shape is missing.
    std::ranges::copy_if(root.value("extensionsUsed", std::vector<std::string>()),
                         std::back_inserter(needed),
                         [](const std::string &name) { return name == "EXT_mesh_gpu_instancing"; });
    for (const std::string &each : needed) {
        if (const QString name = QString::fromStdString(each); !name.contains(harmless))
            throw Error(Tr::tr("Silt does not read the glTF extension %1; export it without that")
                            .arg(name));
    }
}

/// Unlike `operator[]`, this adds no key.
std::span<GltfJson> optionalListAt(GltfJson &node, const char *key)
{
    return node.contains(key) ? node[key].get_ref<GltfJson::array_t &>() : std::span<GltfJson>();
}

class GltfSimplifier
{
public:
    GltfSimplifier(const QByteArray &bytes, const FileSource &beside)
    {
        const auto [text, binary] = gltfChunksOf(bytes);
        // This limit is deeper than any glTF needs, and shallow enough to copy by recursion.
        constexpr int maxDepth = 32;
        m_root = GltfJson::parse(text.begin(), text.end(),
                                 [](int depth, auto, auto &) { return depth < maxDepth; });
        if (!m_root.contains("asset"))
            throw Error(Tr::tr("it is not valid glTF: %1").arg(Tr::tr("it lacks “asset”")));
        checkGltfExtensions(m_root);
        m_root.emplace("buffers", GltfJson::array());
        for (GltfJson &buffer : m_root["buffers"]) {
            const QString uri = QString::fromStdString(buffer.value("uri", ""));
            buffer["uri"] = addFile(uri.isEmpty() ? binary : bytesAt(uri, beside));
        }
        // glTF 1, which has named objects where glTF 2 has lists, needs no further simplifying.
        if (m_root["buffers"].is_array())
            simplify();
    }

    GltfFiles files()
    {
        m_files[plainGltfName] = QByteArray::fromStdString(m_root.dump());
        return m_files;
    }

private:
    static QByteArray bytesAt(const QString &uri, const FileSource &beside)
    {
        if (uri.startsWith("data:"))
            return QByteArray::fromBase64(uri.section(',', 1).toLatin1());
        const QString name = QUrl::fromPercentEncoding(uri.toUtf8());
        return withErrorContext(name, [&] { return beside(name); });
    }

    std::string addFile(const QByteArray &bytes)
    {
        return m_files.emplace(std::to_string(m_files.size()) + ".bin", bytes).first->first;
    }

    GltfJson &itemOf(const char *list, const GltfJson &index)
    {
        return m_root.at(list).at(index.get<std::size_t>());
    }

    void simplify()
    {
        for (const char *key : {"animations", "cameras", "extensions", "extensionsRequired",
                                "images", "materials", "samplers", "textures"})
            m_root.erase(key);
        for (GltfJson &mesh : optionalListAt(m_root, "meshes")) {
            for (GltfJson &primitive : mesh.at("primitives"))
                simplifyPrimitive(primitive);
        }
        for (GltfJson &skin : optionalListAt(m_root, "skins")) {
            // glTF lets a skin do without these, but Assimp then crashes.
            if (!skin.contains("inverseBindMatrices"))
                skin["inverseBindMatrices"] = addIdentityMatrices(skin.at("joints").size());
        }
        for (int index = 0; GltfJson & node : optionalListAt(m_root, "nodes")) {
            node["name"] = "node" + std::to_string(index++);
            for (const char *key : {"camera", "extensions", "extras"})
                node.erase(key);
            if (node.contains("weights") && node.contains("mesh")) {
                GltfJson mesh = itemOf("meshes", node["mesh"]);
                mesh["weights"] = node["weights"];
                node["mesh"] = m_root["meshes"].size();
                m_root["meshes"].push_back(std::move(mesh));
            }
        }
    }

    void simplifyPrimitive(GltfJson &primitive)
    {
        primitive.erase("material");
        std::vector lists{&primitive.at("attributes")};
        for (GltfJson &target : optionalListAt(primitive, "targets"))
            lists.push_back(&target);
        for (GltfJson *attributes : lists) {
            keepShapeAttributes(*attributes);
            for (const auto &[name, accessor] : attributes->items()) {
                if (!name.starts_with("JOINTS_"))
                    convertToFloats(itemOf("accessors", accessor));
            }
        }
        static const GltfJson::json_pointer packed(
            "/extensions/KHR_draco_mesh_compression/attributes");
        if (primitive.contains(packed))
            keepShapeAttributes(primitive[packed]);
    }

    static void keepShapeAttributes(GltfJson &attributes)
    {
        std::erase_if(attributes.get_ref<GltfJson::object_t &>(), [](const auto &entry) {
            return entry.first != "POSITION" && !entry.first.starts_with("JOINTS_")
                   && !entry.first.starts_with("WEIGHTS_");
        });
    }

    void convertToFloats(GltfJson &accessor)
    {
        // The codes from 5120 on are a signed and an unsigned type for each of 1, 2 and 4 bytes.
        const int code = accessor.at("componentType");
        if (code < 5120 || code >= gltfFloat)
            return;
        const NumberType type{code % 2 == 0 ? NumberType::Signed : NumberType::Unsigned,
                              1 << (code - 5120) / 2};
        const Quantized numbers{type, accessor.at("type") == "VEC4" ? 4 : 3,
                                accessor.value("normalized", false)};
        if (accessor.contains("bufferView"))
            moveToFloatView(accessor, accessor.at("count"), numbers);
        if (accessor.contains("sparse"))
            moveToFloatView(accessor["sparse"].at("values"), accessor["sparse"].at("count"),
                            numbers);
        accessor["componentType"] = gltfFloat;
        accessor.erase("normalized");
    }

    struct Quantized
    {
        NumberType type;
        qsizetype components = 3;
        bool isNormalized = false;
    };

    /// Converts the `count` vectors of `user` to floats in a new buffer, and points it at a view of
    /// that.
    void moveToFloatView(GltfJson &user, std::uint32_t count, const Quantized &numbers)
    {
        const auto &[type, components, isNormalized] = numbers;
        const GltfJson &view = itemOf("bufferViews", user.at("bufferView"));
        const QByteArray data = m_files.at(itemOf("buffers", view.at("buffer")).at("uri"));
        const qsizetype packed = components * type.bytes;
        const qsizetype stride = std::max<qsizetype>(view.value("byteStride", quint8{}), packed);
        const qsizetype start =
            qsizetype{view.value("byteOffset", 0U)} + user.value("byteOffset", 0U);
        if (start + (qsizetype{count} - 1) * stride + packed > data.size())
            refuseDamagedMesh();

        std::vector<float> floats;
        for (qsizetype index = 0; index < count * components; ++index) {
            const double value = type.read(data.constData() + start + index / components * stride
                                           + index % components * type.bytes);
            floats.push_back(
                static_cast<float>(isNormalized ? std::max(value / type.highest(), -1.0) : value));
        }
        user["bufferView"] = addView(floats);
        user["byteOffset"] = 0;
    }

    // Each of these returns the index of what it adds.

    std::size_t addView(std::span<const float> floats)
    {
        QByteArray bytes(std::ssize(floats) * 4, 0);
        qToLittleEndian<float>(floats.data(), std::ssize(floats), bytes.data());
        m_root["bufferViews"].push_back(
            {{"buffer", m_root["buffers"].size()}, {"byteLength", bytes.size()}});
        m_root["buffers"].push_back({{"uri", addFile(bytes)}, {"byteLength", bytes.size()}});
        return m_root["bufferViews"].size() - 1;
    }

    std::size_t addIdentityMatrices(std::size_t count)
    {
        std::vector<float> floats(16 * count);
        for (std::size_t index = 0; index < floats.size(); ++index)
            floats[index] = index % 16 % 5 == 0 ? 1 : 0;
        m_root["accessors"].push_back({{"bufferView", addView(floats)},
                                       {"componentType", gltfFloat},
                                       {"count", count},
                                       {"type", "MAT4"}});
        return m_root["accessors"].size() - 1;
    }

    GltfJson m_root;
    GltfFiles m_files;
};

} // namespace

GltfFiles plainGltfOf(const QByteArray &bytes, const FileSource &beside)
{
    try {
        return GltfSimplifier(bytes, beside).files();
    } catch (const GltfJson::exception &error) {
        // The library's message begins with an error code in brackets, which is dropped.
        throw Error(Tr::tr("it is not valid glTF: %1")
                        .arg(QString(error.what()).section("] ", 1).simplified().left(240)));
    }
}

} // namespace silt
