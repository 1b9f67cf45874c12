#include "core/formats/mesh_writer.h"

#include "core/io/json.h"

#include <QStringList>
#include <QtEndian>
#include <bit>
#include <charconv>
#include <cmath>

namespace silt {
namespace {

const QByteArray signature = "Made by Silt";

void appendWord(QByteArray &bytes, std::uint32_t value)
{
    const quint32_le word(value);
    bytes.append(reinterpret_cast<const char *>(&word), sizeof(word));
}

void appendVector(QByteArray &bytes, glm::vec3 vector)
{
    for (const float value : {vector.x, vector.y, vector.z})
        appendWord(bytes, std::bit_cast<std::uint32_t>(value));
}

/// `format` is what `std::to_chars()` takes after the value.
template<typename... Format>
void appendText(QByteArray &text, glm::vec3 vector, Format... format)
{
    for (const float value : {vector.x, vector.y, vector.z}) {
        std::array<char, 64> digits{' '};
        text.append(digits.data(), std::to_chars(&digits[1], &digits.back(), value, format...).ptr
                                       - digits.data());
    }
}

glm::vec3 colourOf(const Vertex &vertex)
{
    const Rgb colour = vertex.shading.colour();
    return glm::vec3(colour.red, colour.green, colour.blue) / 255.F;
}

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

/// Each vertex begins with a byte of padding. Otherwise the data could begin with a line feed,
/// which Assimp takes for part of the header.
QByteArray plyOf(std::size_t vertexCount, const QStringList &properties, const QByteArray &vertices,
                 const std::vector<Triangle> &triangles)
{
    QByteArray bytes =
        QString("ply\nformat binary_little_endian 1.0\ncomment " + signature
                + "\n"
                  "element vertex %1\nproperty uchar padding\nproperty %2\n"
                  "element face %3\nproperty list uchar uint vertex_indices\nend_header\n")
            .arg(vertexCount)
            .arg(properties.join("\nproperty "))
            .arg(triangles.size())
            .toLatin1();
    bytes += vertices;
    for (const Triangle &triangle : triangles) {
        bytes += '\3';
        for (const std::uint32_t corner : triangle)
            appendWord(bytes, corner);
    }
    return bytes;
}

constexpr int vertexBytes = 36;

QByteArray gltfData(const Model &model)
{
    QByteArray data;
    for (const Vertex &vertex : model.vertices) {
        for (const glm::vec3 &vector : {vertex.position, vertex.normal, linear(colourOf(vertex))})
            appendVector(data, vector);
    }
    for (const Triangle &triangle : model.triangles) {
        for (const std::uint32_t corner : triangle)
            appendWord(data, corner);
    }
    return data;
}

QByteArray gltfText(const Model &model, const Json &buffer)
{
    constexpr int floats = 5126;
    constexpr int unsignedInts = 5125;
    constexpr int vertexArray = 34962;
    constexpr int indexArray = 34963;
    Bounds bounds;
    for (const Vertex &vertex : model.vertices)
        bounds.include(vertex.position);
    const auto listOf = [](glm::dvec3 vector) {
        return Json::list({vector.x, vector.y, vector.z});
    };
    const auto attribute = [&](int offset) {
        return Json::object({{"bufferView", 0},
                             {"byteOffset", offset},
                             {"componentType", floats},
                             {"count", model.vertices.size()},
                             {"type", "VEC3"}});
    };
    const auto only = [](std::initializer_list<Json::Member> members) {
        return Json::list({Json::object(members)});
    };
    Json positions = attribute(0);
    positions.add("min", listOf(bounds.low));
    positions.add("max", listOf(bounds.high));
    const Json indices = Json::object({{"bufferView", 1},
                                       {"componentType", unsignedInts},
                                       {"count", 3 * model.triangles.size()},
                                       {"type", "SCALAR"}});
    const std::size_t allVertexBytes = model.vertices.size() * vertexBytes;
    const Json views =
        Json::list({Json::object({{"buffer", 0},
                                  {"byteLength", allVertexBytes},
                                  {"byteStride", vertexBytes},
                                  {"target", vertexArray}}),
                    Json::object({{"buffer", 0},
                                  {"byteOffset", allVertexBytes},
                                  {"byteLength", model.triangles.size() * sizeof(Triangle)},
                                  {"target", indexArray}})});
    const Json primitives =
        only({{"attributes", Json::object({{"POSITION", 0}, {"NORMAL", 1}, {"COLOR_0", 2}})},
              {"indices", 3},
              {"material", 0}});
    return Json::object(
               {{"asset", Json::object({{"version", "2.0"}, {"generator", "Silt"}})},
                {"scene", 0},
                {"scenes", only({{"nodes", Json::list({0})}})},
                {"nodes", only({{"mesh", 0}})},
                {"meshes", only({{"primitives", primitives}})},
                {"materials",
                 only({{"pbrMetallicRoughness", Json::object({{"metallicFactor", 0}})}})},
                {"accessors", Json::list({positions, attribute(12), attribute(24), indices})},
                {"bufferViews", views},
                {"buffers", Json::list({buffer})}})
        .toText();
}

} // namespace

bool isMeshBySilt(const QByteArray &bytes)
{
    constexpr qsizetype headerBytes = 128;
    const QByteArray header = bytes.left(headerBytes);
    return header.contains(signature) || header.contains(R"("generator": "Silt")");
}

QByteArray encodeObj(const Model &model)
{
    QByteArray text = "# " + signature + '\n';
    for (const Vertex &vertex : model.vertices) {
        appendText(text += 'v', vertex.position);
        appendText(text, colourOf(vertex), std::chars_format::fixed, 3);
        appendText(text += "\nvn", vertex.normal, std::chars_format::fixed, 4);
        text += '\n';
    }
    for (const Triangle &triangle : model.triangles) {
        text += 'f';
        for (const std::uint32_t corner : triangle) {
            const QByteArray number = QByteArray::number(corner + 1);
            text.append(' ').append(number).append("//").append(number);
        }
        text += '\n';
    }
    return text;
}

QByteArray encodeGltf(const Model &model)
{
    const QByteArray data = gltfData(model);
    const QString uri =
        "data:application/octet-stream;base64," + QString::fromLatin1(data.toBase64());
    return gltfText(model, Json::object({{"byteLength", data.size()}, {"uri", uri}}));
}

QByteArray encodeGlb(const Model &model)
{
    constexpr int headerBytes = 12 + 8 + 8;
    const QByteArray data = gltfData(model);
    QByteArray text = gltfText(model, Json::object({{"byteLength", data.size()}}));
    text.append(-text.size() & 3, ' ');
    QByteArray bytes = "glTF";
    appendWord(bytes, 2);
    appendWord(bytes, headerBytes + text.size() + data.size());
    appendWord(bytes, text.size());
    bytes.append("JSON").append(text);
    appendWord(bytes, data.size());
    return bytes.append("BIN", 4).append(data);
}

QByteArray encodePly(const Model &model)
{
    QByteArray vertices;
    for (const Vertex &vertex : model.vertices) {
        appendVector(vertices += '\0', vertex.position);
        appendVector(vertices, vertex.normal);
        const Rgb colour = vertex.shading.colour();
        for (const std::uint8_t channel : {colour.red, colour.green, colour.blue})
            vertices += static_cast<char>(channel);
    }
    return plyOf(model.vertices.size(),
                 {"float x", "float y", "float z", "float nx", "float ny", "float nz", "uchar red",
                  "uchar green", "uchar blue"},
                 vertices, model.triangles);
}

QByteArray encodePly(const Mesh &mesh)
{
    QByteArray vertices;
    for (const glm::vec3 &point : mesh.points)
        appendVector(vertices += '\0', point);
    return plyOf(mesh.points.size(), {"float x", "float y", "float z"}, vertices, mesh.triangles);
}

} // namespace silt
