#include "core/formats/binary_number.h"
#include "core/formats/meshes/readers.h"
#include "core/formats/word_reader.h"
#include "core/io/error.h"

namespace silt {
namespace {

struct PlyProperty
{
    std::string_view name;
    NumberType type;
    std::optional<NumberType> countType; ///< set only for a list
};

struct PlyElement
{
    std::string_view name;
    std::int64_t count = 0;
    std::vector<PlyProperty> properties;

    /// Returns the index of the property that has one of these names. Throws `Error`.
    std::size_t find(std::initializer_list<std::string_view> names) const
    {
        const auto found =
            std::ranges::find_first_of(properties, names, isKeyword, &PlyProperty::name);
        if (found == properties.end()) {
            throw Error(Tr::tr("the element “%1” lacks the property “%2”")
                            .arg(QString::fromUtf8(name), QString::fromUtf8(*names.begin())));
        }
        return found - properties.begin();
    }
};

struct PlyHeader
{
    std::optional<QSysInfo::Endian> byteOrder; ///< empty for a text file
    std::vector<PlyElement> elements;
};

NumberType plyTypeOf(std::string_view word, const WordReader &text)
{
    using enum NumberType::Kind;
    constexpr std::array<std::tuple<std::string_view, std::string_view, NumberType>, 10> types{{
        {"char", "int8", {Signed, 1}},
        {"uchar", "uint8", {Unsigned, 1}},
        {"short", "int16", {Signed, 2}},
        {"ushort", "uint16", {Unsigned, 2}},
        {"int", "int32", {Signed, 4}},
        {"uint", "uint32", {Unsigned, 4}},
        {"int64", "int64", {Signed, 8}},
        {"uint64", "uint64", {Unsigned, 8}},
        {"float", "float32", {Float, 4}},
        {"double", "float64", {Float, 8}},
    }};
    for (const auto &[name, sizedName, type] : types) {
        if (isKeyword(word, name) || isKeyword(word, sizedName))
            return type;
    }
    text.failExpecting(Tr::tr("a type of number"), word);
}

PlyHeader readPlyHeader(WordReader &text)
{
    if (!text.nextLine() || !isKeyword(text.word(), "ply"))
        throw Error(Tr::tr("it does not begin with “ply”, as a PLY file does"));
    PlyHeader header;
    while (text.nextLine()) {
        const std::string_view keyword = text.word();
        if (isKeyword(keyword, "end_header"))
            return header;
        const std::string_view word = text.word();
        if (isKeyword(keyword, "format") && !isKeyword(word, "ascii")) {
            const bool isBig = isKeyword(word, "binary_big_endian");
            if (!isBig && !isKeyword(word, "binary_little_endian"))
                text.failExpecting("ascii, binary_little_endian, binary_big_endian", word);
            header.byteOrder = isBig ? QSysInfo::BigEndian : QSysInfo::LittleEndian;
        } else if (isKeyword(keyword, "element")) {
            header.elements.push_back({word, text.toInteger(text.word(), 0, INT32_MAX)});
        } else if (isKeyword(keyword, "property") && !header.elements.empty()) {
            PlyProperty &property = header.elements.back().properties.emplace_back();
            if (isKeyword(word, "list"))
                property.countType = plyTypeOf(text.word(), text);
            property.type = plyTypeOf(property.countType ? text.word() : word, text);
            property.name = text.word();
        }
    }
    refuseDamagedMesh();
}

/// Reads the data after the header, as text or binary.
class PlyRows
{
public:
    using Row = std::vector<std::vector<double>>; ///< the values of each property

    PlyRows(WordReader &text, std::optional<QSysInfo::Endian> byteOrder)
        : m_text(text)
        , m_byteOrder(byteOrder)
        , m_binary(text.remainder())
    {
    }

    /// `lastUsed` is the position of the last property that matters.
    void forEach(const PlyElement &element, std::size_t lastUsed,
                 const std::function<void(const Row &)> &visit)
    {
        Row row(element.properties.size());
        for (std::int64_t index = 0; index < element.count && !row.empty(); ++index) {
            if (!m_byteOrder && !m_text.nextLine())
                refuseDamagedMesh();
            for (std::size_t column = 0; column < row.size(); ++column)
                read(element.properties[column], row[column]);
            // Extra numbers are allowed after an unused property, as MeshLab writes more colours
            // than it declares.
            if (!m_byteOrder && lastUsed + 1 == row.size() && !m_text.word().empty())
                m_text.fail(Tr::tr("it has more numbers than the header says"));
            visit(row);
        }
    }

    void finish()
    {
        if (!m_byteOrder && m_text.nextLine())
            m_text.fail(Tr::tr("it has more numbers than the header says"));
    }

private:
    void read(const PlyProperty &property, std::vector<double> &values)
    {
        values.clear();
        const double count = property.countType ? next(*property.countType) : 1;
        while (static_cast<double>(values.size()) < count)
            values.push_back(next(property.type));
    }

    double next(NumberType type)
    {
        if (!m_byteOrder)
            return m_text.number();
        if (m_binary.size() < type.bytes)
            refuseDamagedMesh();
        return type.read(std::exchange(m_binary, m_binary.sliced(type.bytes)).data(), *m_byteOrder);
    }

    WordReader &m_text;
    std::optional<QSysInfo::Endian> m_byteOrder;
    QByteArrayView m_binary;
};

std::uint32_t plyCornerOf(double value)
{
    if (value != std::floor(value) || value < 0 || value > INT32_MAX)
        refuseDamagedMesh();
    return static_cast<std::uint32_t>(value);
}

/// A negative number begins a new strip.
void addStrips(std::span<const double> list, Polygons &polygons)
{
    for (std::size_t at = 0, length = 0; at < list.size(); ++at) {
        length = list[at] < 0 ? 0 : length + 1;
        if (const std::size_t swapped = 1 - length % 2; length >= 3) {
            polygons.addFace(Triangle{plyCornerOf(list[at - 2 + swapped]),
                                      plyCornerOf(list[at - 1 - swapped]), plyCornerOf(list[at])});
        }
    }
}

void readPlyElement(const PlyElement &element, PlyRows &rows, Polygons &polygons)
{
    const bool isStrips = isKeyword(element.name, "tristrips");
    if (isKeyword(element.name, "vertex")) {
        const std::array axes{element.find({"x"}), element.find({"y"}), element.find({"z"})};
        rows.forEach(element, std::ranges::max(axes), [&](const PlyRows::Row &row) {
            glm::dvec3 &point = polygons.points.emplace_back();
            for (int axis = 0; axis < 3; ++axis)
                point[axis] = row[axes[axis]].empty() ? NAN : row[axes[axis]].front();
        });
    } else if (isStrips || isKeyword(element.name, "face")) {
        const std::size_t list = element.find({"vertex_indices", "vertex_index"});
        std::vector<std::uint32_t> face;
        rows.forEach(element, list, [&](const PlyRows::Row &row) {
            if (isStrips) {
                addStrips(row[list], polygons);
            } else {
                face.resize(row[list].size());
                std::ranges::transform(row[list], face.begin(), plyCornerOf);
                polygons.addFace(face);
            }
            checkTriangleCount(polygons.triangleCount());
        });
    } else {
        rows.forEach(element, 0, [](const PlyRows::Row &) {});
    }
}

} // namespace

Polygons readPly(const QByteArray &bytes)
{
    WordReader text(bytes);
    const PlyHeader header = readPlyHeader(text);
    PlyRows rows(text, header.byteOrder);
    Polygons polygons;
    for (const PlyElement &element : header.elements) {
        if (element.count > 0)
            readPlyElement(element, rows, polygons);
    }
    rows.finish();
    return polygons;
}

} // namespace silt
