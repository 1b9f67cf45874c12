#include "core/formats/ply_check.h"

#include "core/scene/error.h"

#include <QByteArrayList>
#include <algorithm>
#include <vector>

namespace silt {
namespace {

struct Property
{
    int bytes = 0;
    int countBytes = 0; ///< of a list
};

struct Element
{
    qint64 count = 0;
    std::vector<Property> properties;
};

void require(bool isSound)
{
    if (!isSound)
        throw Error(Tr::tr("the mesh is damaged or cut short"));
}

int bytesOf(const QByteArray &type)
{
    for (const auto &[bytes, names] : {std::pair(1, " char uchar int8 uint8 "),
                                       {2, " short ushort int16 uint16 "},
                                       {4, " int uint int32 uint32 float float32 "},
                                       {8, " double float64 "}}) {
        if (QByteArray(names).contains(' ' + type + ' '))
            return bytes;
    }
    require(false);
    return 0;
}

void checkBinary(QByteArrayView data, const std::vector<Element> &elements, bool isBigEndian)
{
    const auto take = [&](qint64 bytes) {
        require(bytes <= data.size());
        return std::exchange(data, data.sliced(bytes)).first(bytes);
    };
    for (const auto &[count, properties] : elements) {
        for (qint64 index = 0; index < count; ++index) {
            for (const auto &[bytes, countBytes] : properties) {
                const QByteArrayView digits = take(countBytes);
                qint64 length = countBytes == 0 ? 1 : 0;
                for (int digit = 0; digit < countBytes; ++digit)
                    length =
                        length << 8
                        | static_cast<uchar>(digits[isBigEndian ? digit : countBytes - 1 - digit]);
                take(length * bytes);
            }
        }
    }
}

void checkText(QByteArrayView data, const std::vector<Element> &elements)
{
    require(std::ranges::find(data, '\0') == data.end());
    const auto isSpace = [](char character) { return character >= 0 && character <= ' '; };
    const auto take = [&] {
        const auto *first = std::ranges::find_if_not(data, isSpace);
        const auto *end = std::find_if(first, data.end(), isSpace);
        require(first != end);
        data = {end, data.end()};
        return QByteArrayView(first, end);
    };
    for (const auto &[count, properties] : elements) {
        for (qint64 index = 0; index < count; ++index) {
            for (const Property &property : properties) {
                bool isNumber = true;
                for (uint left = property.countBytes == 0 ? 1 : take().toUInt(&isNumber); left > 0;
                     --left)
                    take();
                require(isNumber);
            }
        }
    }
}

} // namespace

void checkPly(const QByteArray &bytes)
{
    const qsizetype last = bytes.indexOf("\nend_header");
    const qsizetype end = bytes.indexOf('\n', last + 1);
    require(last > 0 && end > 0 && bytes.left(3).toLower() == "ply"
            && !bytes.left(end).contains('\0')
            && bytes.mid(last, end - last).trimmed() == "end_header");

    QByteArray format;
    std::vector<Element> elements;
    for (const QByteArray &line : bytes.left(last).split('\n').mid(1)) {
        const QByteArrayList words = line.simplified().split(' ');
        bool isSound = true;
        if (words[0] == "format" && words.size() == 3)
            format = words[1];
        else if (words[0] == "element" && words.size() == 3)
            elements.push_back({words[2].toUInt(&isSound)});
        else if (words[0] == "property" && words.size() == 3 && !elements.empty())
            elements.back().properties.push_back({bytesOf(words[1])});
        else if (words[0] == "property" && words.size() == 5 && words[1] == "list"
                 && !elements.empty())
            elements.back().properties.push_back(
                {bytesOf(words[3]), std::min(bytesOf(words[2]), 4)});
        else
            isSound = words[0] == "comment" || words[0] == "obj_info" || words[0].isEmpty();
        require(isSound);
    }
    require(std::ranges::none_of(
        elements, [](const Element &each) { return each.count > 0 && each.properties.empty(); }));
    require(format == "ascii" || format == "binary_little_endian" || format == "binary_big_endian");

    const QByteArrayView data = QByteArrayView(bytes).sliced(end + 1);
    if (format == "ascii")
        checkText(data, elements);
    else
        checkBinary(data, elements, format == "binary_big_endian");
}

} // namespace silt
