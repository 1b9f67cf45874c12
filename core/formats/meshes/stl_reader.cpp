#include "core/formats/binary_number.h"
#include "core/formats/meshes/readers.h"
#include "core/formats/word_reader.h"

namespace silt {
namespace {

constexpr int stlHeaderBytes = 84;
constexpr int stlFacetBytes = 50;

Polygons readTextStl(WordReader &text)
{
    Polygons polygons;
    std::vector<std::uint32_t> face;
    bool hasEnded = false;
    while (text.nextLine()) {
        const std::string_view keyword = text.word();
        if (isKeyword(keyword, "vertex")) {
            face.push_back(static_cast<std::uint32_t>(polygons.points.size()));
            polygons.points.push_back({text.number(), text.number(), text.number()});
            hasEnded = false;
        } else if (isKeyword(keyword, "endloop") || isKeyword(keyword, "endfacet")) {
            polygons.addFace(std::exchange(face, {}));
        } else if (isKeyword(keyword.substr(0, 8), "endsolid") || isKeyword(keyword, "end")) {
            hasEnded = true;
        }
    }
    if (!hasEnded)
        refuseDamagedMesh();
    return polygons;
}

Polygons readBinaryStl(const QByteArray &bytes, qsizetype facets)
{
    checkTriangleCount(facets);
    constexpr NumberType number{NumberType::Float, 4};
    Polygons polygons;
    for (qsizetype facet = 0; facet < facets; ++facet) {
        const auto first = static_cast<std::uint32_t>(polygons.points.size());
        // The normal comes before the corners.
        for (qsizetype corner = 1; corner <= 3; ++corner) {
            const char *at =
                bytes.constData() + stlHeaderBytes + facet * stlFacetBytes + 12 * corner;
            polygons.points.emplace_back(number.read(at), number.read(at + 4), number.read(at + 8));
        }
        polygons.addFace(Triangle{first, first + 1, first + 2});
    }
    return polygons;
}

} // namespace

Polygons readStl(const QByteArray &bytes)
{
    // A binary file may begin with "solid" too, so the facet count decides. In a text file, those
    // four bytes give more facets than the file has room for.
    if (bytes.size() >= stlHeaderBytes) {
        const auto facets = static_cast<qsizetype>(
            NumberType{NumberType::Unsigned, 4}.read(bytes.constData() + stlHeaderBytes - 4));
        if (stlHeaderBytes + facets * stlFacetBytes <= bytes.size())
            return readBinaryStl(bytes, facets);
    }
    WordReader text(bytes);
    return readTextStl(text);
}

} // namespace silt
