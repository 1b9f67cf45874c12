#pragma once

#include "core/base/geometry.h"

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
/// Packs a document as the save file of a square level.
QByteArray powderToySave(QByteArray document, char blocks = 2);

struct SavedParticle
{
    Point place;
    int type = 0;
    int kelvins = 295;
    int life = 0;
    int first = 0;
    int carried = 0;
};

/// Returns the save file of a level of 64×64 pixels.
QByteArray powderToyLevel(std::vector<SavedParticle> particles);

} // namespace silt::test
