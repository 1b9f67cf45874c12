#pragma once

#include "core/base/geometry.h"

#include <QByteArrayList>
#include <QRgb>
#include <vector>

// These functions write Aseprite files chunk by chunk.
namespace silt::test::ase {

enum Flag { Visible = 1, Editable = 2, Background = 8, Reference = 64 };
enum class Type { Image, Group, Tilemap };

struct LayerChunk
{
    QByteArray bytes() const;

    QByteArray name;
    int flags = Visible | Editable;
    Type type = Type::Image;
    int depth = 0;
    int blendMode = 0;
    int opacity = 255;
};

struct CelChunk
{
    QByteArray raw(Size size, const QByteArray &pixels) const;
    QByteArray compressed(Size size, const QByteArray &pixels) const;
    QByteArray linked(int frame) const;
    /// The top three bits of a tile flip it across, down and diagonally.
    QByteArray tilemap(Size size, const std::vector<quint32> &tiles) const;

    int layer = 0;
    Point corner;
    int opacity = 255;
    int zIndex = 0;
};

QByteArray rgba(const std::vector<QRgb> &colours);
QByteArray palette(const std::vector<QRgb> &colours);
QByteArray oldPalette(const std::vector<QRgb> &colours);
QByteArray tileset(Size tile, int count, const QByteArray &pixels);

/// `depth` is the bits of a pixel. The transparent index is 0.
QByteArray file(Size size, const std::vector<QByteArrayList> &frames, int depth = 32);

/// Returns files that have every sort of chunk between them.
QByteArrayList samples();

} // namespace silt::test::ase
