#pragma once

#include <QSysInfo>

namespace silt {

/// How a file stores a number.
struct NumberType
{
    enum Kind { Unsigned, Signed, Float };

    Kind kind = Unsigned;
    int bytes = 1; ///< 1, 2, 4 or 8, and at least 2 for a float

    /// `data` need not be aligned.
    double read(const char *data, QSysInfo::Endian order = QSysInfo::LittleEndian) const;
    /// Returns the largest value of an integer type.
    double highest() const;
};

} // namespace silt
