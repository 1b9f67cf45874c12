#pragma once

#include "core/base/geometry.h"

#include <QByteArray>
#include <QString>
#include <QtEndian>
#include <vector>

// An Aseprite file is a header and its frames, each of which is a list of chunks. Everything here
// refers to the file's bytes, and throws `Error`.
namespace silt::aseprite {

[[noreturn]] void refuseDamaged();

/// Reads little-endian fields, one after another.
class Fields
{
public:
    explicit Fields(QByteArrayView bytes)
        : m_rest(bytes)
    {
    }

    QByteArrayView take(qint64 count);
    QByteArrayView takeRest() { return take(m_rest.size()); }

    template<typename Number>
    Number next()
    {
        return qFromLittleEndian<Number>(take(sizeof(Number)).data());
    }

    int byte() { return next<quint8>(); }
    int word() { return next<quint16>(); }
    Size size() { return {word(), word()}; }
    QString text() { return QString::fromUtf8(take(word())); }

private:
    QByteArrayView m_rest;
};

struct Header
{
    /// The values are the bits of a pixel.
    enum class Colours { Indexed = 8, Grey = 16, Rgba = 32 };

    static bool begins(QByteArrayView file);
    static Header read(QByteArrayView file);

    int frames = 0;
    Size size;
    Colours colours = Colours::Rgba;
    bool layersHaveOpacity = false;
    bool groupsHaveOpacity = false;
    int transparentIndex = 0;
};

struct Chunk
{
    enum class Type : quint16 {
        OldPalette = 0x0004,
        SixBitPalette = 0x0011,
        Layer = 0x2004,
        Cel = 0x2005,
        CelBounds = 0x2006,
        Palette = 0x2019,
        Slice = 0x2022,
        Tileset = 0x2023,
    };

    Type type;
    Fields fields;
};

/// Returns the bytes of each frame.
std::vector<QByteArrayView> framesOf(QByteArrayView file, const Header &header);
std::vector<Chunk> chunksOf(QByteArrayView frame);

} // namespace silt::aseprite
