#include "core/formats/mesh_writer.h"

#include "core/formats/meshes/vertex_bytes.h"

#include <QStringList>
#include <charconv>

namespace silt {
namespace {

const QByteArray signature = "Made by Silt";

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

} // namespace

bool isMeshBySilt(const QByteArray &bytes)
{
    constexpr qsizetype headerBytes = 128;
    const QByteArray header = bytes.left(headerBytes);
    return header.contains(signature) || header.contains(R"("generator": "Silt")");
}

QByteArray encodeObj(const Model &model, const std::optional<Draping> &draping)
{
    QByteArray text = "# " + signature + '\n';
    for (const Vertex &vertex : model.vertices) {
        appendText(text += 'v', vertex.position);
        appendText(text, colourOf(vertex), std::chars_format::fixed, 3);
        appendText(text += "\nvn", vertex.normal, std::chars_format::fixed, 4);
        if (draping)
            appendText(text += "\nvt",
                       {vertex.position.x / draping->extent.x,
                        1 - vertex.position.z / draping->extent.y, 0},
                       std::chars_format::fixed, 6);
        text += '\n';
    }
    for (const Triangle &triangle : model.triangles) {
        text += 'f';
        for (const std::uint32_t corner : triangle) {
            const QByteArray number = QByteArray::number(corner + 1);
            text.append(' ')
                .append(number)
                .append('/')
                .append(draping ? number : QByteArray())
                .append('/')
                .append(number);
        }
        text += '\n';
    }
    return text;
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
