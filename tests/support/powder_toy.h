#pragma once

#include <QMap>
#include <QVariant>

namespace silt::test {

/// The BSON of a level of 2×2 blocks, with a wall, a sign, and a particle of each sort of record.
QByteArray powderToyDocument();
// The same size with only one thing: particles of these types in its first pixel, members that are
// flags or whole numbers, or a sign.
QByteArray powderToyStack(const QByteArray &types);
QByteArray powderToySettings(const QMap<QByteArray, QVariant> &settings);
QByteArray powderToySign(const QByteArray &text);
/// As a file of that size.
QByteArray powderToySave(QByteArray document);

} // namespace silt::test
