#include "core/formats/mesh_writer.h"
#include "core/formats/meshes/vertex_bytes.h"
#include "core/io/json.h"

#include <cmath>

namespace silt {
namespace {

/// glTF's colours are linear.
glm::vec3 linear(glm::vec3 colour)
{
    for (int channel = 0; channel < 3; ++channel) {
        const float value = colour[channel];
        colour[channel] =
            value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
    }
    return colour;
}

Json only(std::initializer_list<Json::Member> members)
{
    return Json::list({Json::object(members)});
}

/// The one buffer of a file, and the lists that describe its parts.
class GltfFile
{
public:
    GltfFile(const Model &model, const std::optional<Draping> &draping)
        : m_isTextured(draping && !draping->png.isEmpty())
    {
        Bounds bounds;
        for (const Vertex &vertex : model.vertices)
            bounds.include(vertex.position);
        Json positions =
            addAttribute("POSITION", model, [](const Vertex &vertex) { return vertex.position; });
        positions.add(
            "min", Json::list({double{bounds.low.x}, double{bounds.low.y}, double{bounds.low.z}}));
        positions.add("max", Json::list({double{bounds.high.x}, double{bounds.high.y},
                                         double{bounds.high.z}}));
        m_accessors.append(positions);
        m_accessors.append(
            addAttribute("NORMAL", model, [](const Vertex &vertex) { return vertex.normal; }));
        if (!m_isTextured)
            m_accessors.append(addAttribute(
                "COLOR_0", model, [](const Vertex &vertex) { return linear(colourOf(vertex)); }));
        if (draping)
            m_accessors.append(addAttribute("TEXCOORD_0", model, [&](const Vertex &vertex) {
                return glm::vec2(vertex.position.x, vertex.position.z) / draping->extent;
            }));

        QByteArray corners;
        for (const Triangle &triangle : model.triangles) {
            for (const std::uint32_t corner : triangle)
                appendWord(corners, corner);
        }
        constexpr int indexArray = 34963;
        constexpr int unsignedInts = 5125;
        m_indices = addView(corners, indexArray);
        m_accessors.append(Json::object({{"bufferView", m_indices},
                                         {"componentType", unsignedInts},
                                         {"count", 3 * model.triangles.size()},
                                         {"type", "SCALAR"}}));
        if (draping && m_isTextured)
            addView(draping->png, std::nullopt);
    }

    const QByteArray &data() const { return m_data; }

    QByteArray text(const Json &buffer) const
    {
        Json surface = Json::object({{"metallicFactor", 0}});
        if (m_isTextured)
            surface.add("baseColorTexture", Json::object({{"index", 0}}));
        Json file =
            Json::object({{"asset", Json::object({{"version", "2.0"}, {"generator", "Silt"}})},
                          {"scene", 0},
                          {"scenes", only({{"nodes", Json::list({0})}})},
                          {"nodes", only({{"mesh", 0}})},
                          {"meshes", only({{"primitives", only({{"attributes", m_attributes},
                                                                {"indices", m_indices},
                                                                {"material", 0}})}})},
                          {"materials", only({{"pbrMetallicRoughness", surface}})},
                          {"accessors", m_accessors},
                          {"bufferViews", m_views},
                          {"buffers", Json::list({buffer})}});
        if (m_isTextured) {
            constexpr int clampToEdge = 33071;
            file.add("textures", only({{"source", 0}, {"sampler", 0}}));
            file.add("samplers", only({{"wrapS", clampToEdge}, {"wrapT", clampToEdge}}));
            file.add("images", only({{"bufferView", m_indices + 1}, {"mimeType", "image/png"}}));
        }
        return file.toText();
    }

private:
    /// Returns its number, which its accessor has too.
    int addView(const QByteArray &bytes, std::optional<int> target)
    {
        Json view = Json::object(
            {{"buffer", 0}, {"byteOffset", m_data.size()}, {"byteLength", bytes.size()}});
        if (target)
            view.add("target", *target);
        m_views.append(view);
        m_data.append(bytes).append(-bytes.size() & 3, '\0');
        return m_viewCount++;
    }

    /// Returns its accessor.
    Json addAttribute(const char *name, const Model &model, const auto &valueOf)
    {
        constexpr int vertexArray = 34962;
        constexpr int floats = 5126;
        QByteArray bytes;
        for (const Vertex &vertex : model.vertices)
            appendVector(bytes, valueOf(vertex));
        const int view = addView(bytes, vertexArray);
        m_attributes.add(name, view);
        return Json::object({{"bufferView", view},
                             {"componentType", floats},
                             {"count", model.vertices.size()},
                             {"type", "VEC" + QString::number(valueOf(Vertex()).length())}});
    }

    bool m_isTextured;
    QByteArray m_data;
    Json m_views = Json::list();
    Json m_accessors = Json::list();
    Json m_attributes = Json::object();
    int m_viewCount = 0;
    int m_indices = 0;
};

} // namespace

QByteArray encodeGltf(const Model &model, const std::optional<Draping> &draping)
{
    const GltfFile file(model, draping);
    const QString uri =
        "data:application/octet-stream;base64," + QString::fromLatin1(file.data().toBase64());
    return file.text(Json::object({{"byteLength", file.data().size()}, {"uri", uri}}));
}

QByteArray encodeGlb(const Model &model, const std::optional<Draping> &draping)
{
    constexpr int headerBytes = 12 + 8 + 8;
    const GltfFile file(model, draping);
    const QByteArray &data = file.data();
    QByteArray text = file.text(Json::object({{"byteLength", data.size()}}));
    text.append(-text.size() & 3, ' ');
    QByteArray bytes = "glTF";
    appendWord(bytes, 2);
    appendWord(bytes, headerBytes + text.size() + data.size());
    appendWord(bytes, text.size());
    bytes.append("JSON").append(text);
    appendWord(bytes, data.size());
    return bytes.append("BIN", 4).append(data);
}

} // namespace silt
