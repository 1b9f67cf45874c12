#include "core/cells/formats/levels/powder_toy/save_file.h"

#include "core/io/error.h"

#include <QRegularExpression>
#include <QtEndian>
#include <bson.h>
#include <bzlib.h>
#include <cmath>

namespace silt::cells {
namespace {

[[noreturn]] void failAsDamaged()
{
    throw Error(Tr::tr("the save is damaged or cut short"));
}

/// Reads numbers of whole bytes, with the lowest byte first.
class Bytes
{
public:
    explicit Bytes(QByteArrayView bytes)
        : m_rest(bytes)
    {
    }

    bool isAtEnd() const { return m_rest.isEmpty(); }

    std::uint32_t take(int count)
    {
        if (m_rest.size() < count)
            failAsDamaged();
        std::uint32_t value = 0;
        for (int index = 0; index < count; ++index)
            value |= std::uint32_t{static_cast<std::uint8_t>(m_rest[index])} << 8 * index;
        m_rest = m_rest.sliced(count);
        return value;
    }

private:
    QByteArrayView m_rest;
};

/// The bits of a record's descriptor, each for a field that follows.
enum class Has {
    WideTemperature,
    Life,
    WideLife,
    Tmp,
    WideTmp,
    Carried,
    Decoration,
    SpeedAcross,
    SpeedDown,
    WideCarried,
    Tmp2,
    WideTmp2,
    WidestTmp,
    Tmp34,
    WideType,
    MoreBits,
    WideTmp34,
};

PowderToyFile::Particle readParticle(Bytes &bytes)
{
    constexpr double roomKelvins = 294.15;
    constexpr std::uint32_t still = 127;
    std::uint32_t type = bytes.take(1);
    std::uint32_t descriptor = bytes.take(2);
    const auto has = [&](auto... bits) {
        return ((descriptor >> static_cast<int>(bits) & 1U) && ...);
    };
    const auto takeIf = [&](int count, auto... bits) {
        return has(bits...) ? bytes.take(count) : 0;
    };

    type |= takeIf(1, Has::WideType) << 8;
    PowderToyFile::Particle particle{.type = static_cast<int>(type)};
    particle.kelvins = has(Has::WideTemperature)
                           ? bytes.take(2)
                           : static_cast<std::int8_t>(bytes.take(1)) + roomKelvins;
    descriptor |= takeIf(1, Has::MoreBits) << 16;
    particle.life = static_cast<int>(takeIf(1, Has::Life));
    particle.life |= static_cast<int>(takeIf(1, Has::Life, Has::WideLife) << 8);
    particle.first = takeIf(1, Has::Tmp);
    particle.first |= takeIf(1, Has::Tmp, Has::WideTmp) << 8;
    particle.first |= qbswap(takeIf(2, Has::Tmp, Has::WideTmp, Has::WidestTmp));
    particle.carried = takeIf(1, Has::Carried);
    particle.carried |= qbswap(takeIf(3, Has::Carried, Has::WideCarried));
    const std::uint32_t argb = qbswap(takeIf(4, Has::Decoration));
    particle.decoration = Rgb::unpack(argb);
    particle.decorationAlpha = static_cast<std::uint8_t>(argb >> 24);
    for (const Has speed : {Has::SpeedAcross, Has::SpeedDown})
        particle.isMoving = (has(speed) && bytes.take(1) != still) || particle.isMoving;
    particle.second = static_cast<int>(takeIf(1, Has::Tmp2));
    particle.second |= static_cast<int>(takeIf(1, Has::Tmp2, Has::WideTmp2) << 8);
    takeIf(4, Has::Tmp34);
    takeIf(4, Has::Tmp34, Has::WideTmp34);
    return particle;
}

QByteArray unpacked(QByteArray packed, std::uint32_t size)
{
    constexpr std::uint32_t maxMebibytes = 200;
    if (size > maxMebibytes << 20)
        throw Error(Tr::tr("it unpacks to more than the limit of %1 MiB").arg(maxMebibytes));
    QByteArray plain(size, Qt::Uninitialized);
    unsigned int length = size;
    if (BZ2_bzBuffToBuffDecompress(plain.data(), &length, packed.data(),
                                   static_cast<unsigned int>(packed.size()), 0, 0)
        != BZ_OK)
        failAsDamaged();
    plain.truncate(length);
    return plain;
}

using Visit = std::function<void(QLatin1String, const bson_iter_t &)>;

/// Visits the members in order instead of looking them up, as keys repeat in these files.
void forEachMember(bson_iter_t &members, const Visit &visit)
{
    while (bson_iter_next(&members))
        visit(QLatin1String(bson_iter_key(&members)), members);
    if (members.err_off != 0)
        failAsDamaged();
}

void forEachChild(const bson_iter_t &parent, const Visit &visit)
{
    bson_iter_t children{};
    if (!bson_iter_recurse(&parent, &children))
        failAsDamaged();
    forEachMember(children, visit);
}

int wholeOf(const bson_iter_t &value)
{
    return BSON_ITER_HOLDS_INT32(&value) ? bson_iter_int32(&value) : 0;
}

/// The Powder Toy treats an unknown mode as its first mode.
int modeOf(const bson_iter_t &value, int count)
{
    const int mode = wholeOf(value);
    return mode >= 0 && mode < count ? mode : 0;
}

bool flagOf(const bson_iter_t &value)
{
    return BSON_ITER_HOLDS_BOOL(&value) && bson_iter_bool(&value);
}

QByteArray bytesOf(const bson_iter_t &value)
{
    if (!BSON_ITER_HOLDS_BINARY(&value))
        failAsDamaged();
    bson_subtype_t subtype{};
    std::uint32_t length = 0;
    const std::uint8_t *bytes = nullptr;
    bson_iter_binary(&value, &subtype, &length, &bytes);
    return {reinterpret_cast<const char *>(bytes), length};
}

PowderToyFile::Sign signOf(const bson_iter_t &item)
{
    PowderToyFile::Sign sign;
    forEachChild(item, [&](QLatin1String key, const bson_iter_t &value) {
        if (key == u"text" && BSON_ITER_HOLDS_UTF8(&value))
            sign.text = QString::fromUtf8(bson_iter_utf8(&value, nullptr));
        else if (key == u"x" || key == u"y")
            (key == u"x" ? sign.place.x : sign.place.y) = wholeOf(value);
    });
    // This matches a button, or a link to a save, a thread or a search, such as {c:1234|Text}.
    static const QRegularExpression link(R"(^\{(?:[ct]:\d+|s:[^|]*|b)\|(.*)\}$)");
    static const QRegularExpression colourCode(R"(\x08.|\x0f...|[\x01\x0e])",
                                               QRegularExpression::DotMatchesEverythingOption);
    if (const QRegularExpressionMatch match = link.match(sign.text); match.hasMatch()) {
        sign.text = match.captured(1);
        sign.isLink = true;
    }
    sign.text.remove(colourCode);
    return sign;
}

void readMember(PowderToyFile &file, QLatin1String key, const bson_iter_t &value)
{
    constexpr std::size_t maxSigns = 16;
    if (key == u"parts") {
        file.records = bytesOf(value);
    } else if (key == u"partsPos") {
        file.counts = bytesOf(value);
    } else if (key == u"wallMap") {
        file.walls = bytesOf(value);
    } else if (key == u"pmapbits") {
        file.typeBits = std::clamp(wholeOf(value), 1, 16);
    } else if (key == u"gravityMode") {
        file.gravityMode = modeOf(value, 4);
    } else if (key == u"airMode") {
        file.airMode = modeOf(value, 5);
    } else if (key == u"legacyEnable") {
        file.isHeatOff = flagOf(value);
    } else if (key == u"aheat_enable") {
        file.hasAmbientHeat = flagOf(value);
    } else if (key == u"gravityEnable") {
        file.hasNewtonianGravity = flagOf(value);
    } else if (key == u"edgeMode") {
        file.edgeMode = modeOf(value, 3);
    } else if (key == u"ambientAirTemp" && BSON_ITER_HOLDS_DOUBLE(&value)
               && std::isfinite(bson_iter_double(&value))) {
        file.ambientKelvins = bson_iter_double(&value);
    } else if (key == u"palette") {
        forEachChild(value, [&](QLatin1String identifier, const bson_iter_t &type) {
            file.palette[wholeOf(type)] = QString::fromUtf8(identifier.data());
        });
    } else if (key == u"signs") {
        forEachChild(value, [&](QLatin1String, const bson_iter_t &item) {
            if (file.signs.size() < maxSigns)
                file.signs.push_back(signOf(item));
        });
    }
}

} // namespace

PowderToyFile PowderToyFile::read(const QByteArray &bytes)
{
    constexpr int headerBytes = 12;
    if (bytes.startsWith("PSv") || bytes.startsWith("fuC"))
        throw Error(
            Tr::tr("it is in an early format of The Powder Toy; save it again with that program"));
    if (!bytes.startsWith("OPS1"))
        throw Error(Tr::tr("it is not a save of The Powder Toy"));
    Bytes header(QByteArrayView(bytes).sliced(4));
    PowderToyFile file{.version = static_cast<int>(header.take(1))};
    if (header.take(1) != blockSide)
        throw Error(Tr::tr("it is from a mod of The Powder Toy whose walls have another size"));
    file.blocks = {static_cast<int>(header.take(1)), static_cast<int>(header.take(1))};
    const QByteArray document = unpacked(bytes.mid(headerBytes), header.take(4));

    // The buffer may be longer than the document in it.
    const std::uint32_t length = Bytes(document).take(4);
    bson_iter_t members{};
    if (file.blocks.area() == 0 || length > document.size()
        || !bson_iter_init_from_data(
            &members, reinterpret_cast<const std::uint8_t *>(document.constData()), length))
        failAsDamaged();
    forEachMember(members, std::bind_front(readMember, std::ref(file)));
    if (!file.walls.isEmpty() && file.walls.size() < file.blocks.area())
        failAsDamaged();
    return file;
}

void PowderToyFile::forEachParticle(const std::function<void(const Particle &)> &visit) const
{
    if (records.isEmpty())
        return;
    Bytes stacks(counts);
    Bytes fields(records);
    Box{{}, size()}.forEach([&](Point place) {
        for (std::uint32_t left = qbswap(stacks.take(3)) >> 8; left > 0; --left) {
            Particle particle = readParticle(fields);
            particle.place = place;
            visit(particle);
        }
    });
    if (!fields.isAtEnd())
        failAsDamaged();
}

} // namespace silt::cells
