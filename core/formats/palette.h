#pragma once

#include "core/formats/picture_file.h"

#include <span>

// The pictures are ARGB32, and a pixel that is less than half opaque has no colour.
namespace silt {

constexpr int maxPaletteColours = 256;

/// Returns the pictures' colours in the order in which they first appear. It stops at one more
/// than `most`.
std::vector<Rgb> coloursIn(std::span<const QImage> pictures, std::size_t most);
/// Returns at most that many colours that stand for all of the pictures'.
std::vector<Rgb> bestColoursFor(std::span<const QImage> pictures, int most);

std::uint8_t positionOfNearest(std::span<const Rgb> colours, Rgb wanted);
/// Gives each pixel the nearest of the colours. Without any, it leaves the picture alone.
void reduceTo(std::span<const Rgb> colours, QImage &picture);

/// Reads a GIMP, JASC, Paint.NET or hexadecimal palette, or the colours of a picture. Throws
/// `Error`.
std::vector<Rgb> decodePalette(const QByteArray &bytes);

} // namespace silt
