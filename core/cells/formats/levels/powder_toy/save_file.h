#pragma once

#include "core/base/colour.h"
#include "core/cells/engine/materials/changes.h"

#include <QByteArray>
#include <QString>
#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace silt::cells {

/// What Silt reads of a save or a stamp of The Powder Toy, in that program's own terms.
struct PowderToyFile
{
    static constexpr int blockSide = 4;

    /// Returns the nearest temperature that a cell of Silt can have.
    static double celsiusOf(double kelvins)
    {
        return std::clamp(kelvins - 273.15, minTemperature, maxTemperature);
    }

    struct Particle
    {
        Point place;
        int type = 0;
        double kelvins = 0;
        std::uint32_t carried = 0; ///< for some elements, its low bits are another type
        /// What these three mean depends on the element. That program calls them life, tmp and
        /// tmp2.
        int life = 0;
        std::uint32_t first = 0;
        int second = 0;
        Rgb decoration;
        std::uint8_t decorationAlpha = 0;
        bool isMoving = false;

        double celsius() const { return celsiusOf(kelvins); }
    };

    struct Sign
    {
        QString text; ///< as displayed, without link or colour codes
        Point place;
        bool isLink = false; ///< true for a button too
    };

    /// Throws `Error`.
    static PowderToyFile read(const QByteArray &bytes);

    Size size() const { return {blocks.width * blockSide, blocks.height * blockSide}; }
    /// Visits the particles in reading order. Several may share a place. Throws `Error`.
    void forEachParticle(const std::function<void(const Particle &)> &visit) const;

    int version = 0;
    Size blocks;
    std::map<int, QString> palette; ///< maps each type to its identifier
    int typeBits = 8;
    QByteArray walls; ///< a byte for each block, or none at all
    std::vector<Sign> signs;
    int gravityMode = 0;
    int airMode = 0;
    int edgeMode = 0;
    bool isHeatOff = false;
    bool hasAmbientHeat = false;
    bool hasNewtonianGravity = false;
    std::optional<double> ambientKelvins;
    QByteArray counts;
    QByteArray records;
};

} // namespace silt::cells
