#include "core/formats/meshes/readers.h"
#include "core/formats/word_reader.h"
#include "core/io/error.h"

namespace silt {
namespace {

/// A corner's number, before any slash, counts points from 1, or back from the latest if negative.
std::uint32_t objCornerOf(std::string_view word, std::size_t pointCount, WordReader &text)
{
    const auto count = static_cast<std::int64_t>(pointCount);
    const std::int64_t number = text.toInteger(word.substr(0, word.find('/')), -count, INT32_MAX);
    if (number == 0)
        text.fail(Tr::tr("a face names point 0, but points count from 1"));
    return static_cast<std::uint32_t>(number < 0 ? count + number : number - 1);
}

} // namespace

Polygons readObj(const QByteArray &bytes)
{
    Polygons polygons;
    std::vector<std::uint32_t> face;
    for (WordReader text(bytes); text.nextLine();) {
        const std::string_view keyword = text.word();
        if (isKeyword(keyword, "v")) {
            polygons.points.push_back({text.number(), text.number(), text.number()});
        } else if (isKeyword(keyword, "f")) {
            face.clear();
            for (std::string_view word = text.word(); !word.empty(); word = text.word())
                face.push_back(objCornerOf(word, polygons.points.size(), text));
            polygons.addFace(face);
            checkTriangleCount(polygons.triangleCount());
        } else if (isKeyword(keyword, "surf")) {
            text.fail(Tr::tr("Silt does not read curved surfaces; export them as polygons"));
        }
    }
    return polygons;
}

} // namespace silt
