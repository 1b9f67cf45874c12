#pragma once

#include <QMap>
#include <QVariant>

namespace silt::test {

/// Returns the BSON of a level of 2×2 blocks, with a wall, a sign, and a particle for each sort of
/// record.
QByteArray powderToyDocument();
// Each returns a level of the same size with only one thing in it: particles of these types in its
// first pixel, settings that are flags or whole numbers, or a sign.
QByteArray powderToyStack(const QByteArray &types);
QByteArray powderToySettings(const QMap<QByteArray, QVariant> &settings);
QByteArray powderToySign(const QByteArray &text);
/// Packs a document as the save file of a level of 2×2 blocks.
QByteArray powderToySave(QByteArray document);

} // namespace silt::test
