#pragma once

#include <QByteArray>

namespace silt::test {

/// The BSON of a level of 2×2 blocks, with a wall, a sign, and a particle of each sort of record.
QByteArray powderToyDocument();
/// As a file of that size.
QByteArray powderToySave(QByteArray document);

} // namespace silt::test
