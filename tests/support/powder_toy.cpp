#include "tests/support/powder_toy.h"

#include <QtEndian>
#include <bzlib.h>

namespace silt::test {
namespace {

QByteArray bytesOf(qsizetype number)
{
    const qint32_le value(static_cast<qint32>(number));
    return {reinterpret_cast<const char *>(&value), sizeof(value)};
}

QByteArray member(char type, const QByteArray &key, const QByteArray &value)
{
    return type + key + '\0' + value;
}

QByteArray whole(const QByteArray &key, int number)
{
    return member(16, key, bytesOf(number));
}

QByteArray binary(const QByteArray &key, const QByteArray &bytes)
{
    return member(5, key, bytesOf(bytes.size()) + '\x80' + bytes);
}

QByteArray documentOf(const QByteArray &members)
{
    return bytesOf(members.size() + 5) + members + '\0';
}

QByteArray signOf(const QByteArray &text)
{
    return member(3, "sign",
                  documentOf(member(2, "text", bytesOf(text.size() + 1) + text + '\0')
                             + whole("x", 5) + whole("y", 2)));
}

} // namespace

QByteArray powderToyDocument()
{
    const QByteArray records = QByteArray::fromHex(
        "2c 0000 00"            // sand, by its built-in number
        "c8 4100 4d01 ff102030" // water at 333 K, decorated
        // The next record is of type 300, and has every field.
        "2c ffff 01 2c01 01 0100 01000000 01000000 00000000 7f80 0100 0100010001000100"
        "02 0000 00"      // water
        "20 0000 00"      // with uranium on top of it
        "0f 2000 00 0e"); // a spark in metal
    QByteArray counts(qsizetype{8} * 8 * 3, 0);
    for (const auto &[pixel, count] : {std::pair(0, 1), {1, 1}, {2, 1}, {3, 2}, {8, 1}})
        counts[3 * pixel + 2] = static_cast<char>(count);
    return documentOf(
        member(4, "palette", documentOf(whole("DEFAULT_PT_WATR", 200) + whole("MOD_PT_GOOP", 300)))
        + binary("parts", records) + binary("partsPos", counts)
        + binary("wallMap", QByteArray::fromHex("00 00 83 03"))
        + member(4, "signs", documentOf(signOf("Hello") + signOf("Hello")))
        + whole("gravityMode", 2));
}

QByteArray powderToyStack(const QByteArray &types)
{
    QByteArray records;
    for (const char type : types)
        records += type + QByteArray(3, 0);
    QByteArray counts(qsizetype{8} * 8 * 3, 0);
    counts[2] = static_cast<char>(types.size());
    return documentOf(binary("parts", records) + binary("partsPos", counts));
}

QByteArray powderToySettings(const QMap<QByteArray, QVariant> &settings)
{
    QByteArray members;
    for (const auto &[key, value] : settings.asKeyValueRange())
        members += value.typeId() == QMetaType::Bool
                       ? member(8, key, QByteArray(1, value.toBool() ? 1 : 0))
                       : whole(key, value.toInt());
    return documentOf(members);
}

QByteArray powderToySign(const QByteArray &text)
{
    return documentOf(member(4, "signs", documentOf(signOf(text))));
}

QByteArray powderToySave(QByteArray document, char blocks)
{
    QByteArray packed(2 * document.size() + 1000, 0);
    auto size = static_cast<unsigned int>(packed.size());
    BZ2_bzBuffToBuffCompress(packed.data(), &size, document.data(),
                             static_cast<unsigned int>(document.size()), 1, 0, 0);
    return "OPS1" + QByteArray::fromHex("5c 04") + QByteArray(2, blocks) + bytesOf(document.size())
           + packed.left(size);
}

QByteArray powderToyLevel(std::vector<SavedParticle> particles)
{
    constexpr int side = 64;
    const auto pixelOf = [](const SavedParticle &each) {
        return each.place.y * side + each.place.x;
    };
    std::ranges::stable_sort(particles, {}, pixelOf);
    QByteArray records;
    QByteArray counts(qsizetype{side} * side * 3, 0);
    for (const SavedParticle &each : particles) {
        ++counts[3 * pixelOf(each) + 2];
        // The descriptor announces a wide temperature, and the other three fields.
        const QByteArray first = bytesOf(each.first);
        records += bytesOf(each.type).left(1) + QByteArray::fromHex("3b10")
                   + bytesOf(each.kelvins).left(2) + bytesOf(each.life).left(1) + first.left(2)
                   + first[3] + first[2] + bytesOf(each.carried).left(1);
    }
    return powderToySave(documentOf(binary("parts", records) + binary("partsPos", counts)),
                         side / 4);
}

} // namespace silt::test
