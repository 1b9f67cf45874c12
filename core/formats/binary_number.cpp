#include "core/formats/binary_number.h"

#include <QFloat16>
#include <bit>
#include <cmath>

namespace silt {

double NumberType::read(const char *data, QSysInfo::Endian order) const
{
    std::uint64_t bits = 0;
    for (int index = 0; index < bytes; ++index) {
        const char byte = data[order == QSysInfo::BigEndian ? index : bytes - 1 - index];
        bits = bits << 8 | static_cast<uchar>(byte);
    }
    if (kind == Unsigned)
        return static_cast<double>(bits);
    if (const int spare = 64 - 8 * bytes; kind == Signed)
        return static_cast<double>(static_cast<std::int64_t>(bits << spare) >> spare);
    if (bytes == 2)
        return static_cast<float>(std::bit_cast<qfloat16>(static_cast<std::uint16_t>(bits)));
    return bytes == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                      : std::bit_cast<double>(bits);
}

double NumberType::highest() const
{
    return std::ldexp(1, 8 * bytes - (kind == Signed ? 1 : 0)) - 1;
}

} // namespace silt
