#include "core/formats/aseprite/chunks.h"

#include "core/formats/picture_file.h"
#include "core/io/error.h"

namespace silt::aseprite {
namespace {

constexpr int headerBytes = 128;

/// Frames and chunks begin with their length, which counts itself.
QByteArrayView takeMeasured(Fields &fields)
{
    return fields.take(qint64{fields.next<quint32>()} - 4);
}

} // namespace

void refuseDamaged()
{
    throw Error(Tr::tr("the picture is damaged or cut short"));
}

QByteArrayView Fields::take(qint64 count)
{
    if (count < 0 || count > m_rest.size())
        refuseDamaged();
    return std::exchange(m_rest, m_rest.sliced(count)).first(count);
}

bool Header::begins(QByteArrayView file)
{
    // The mark is short, and a TIFF has an offset there. So the depth has to fit too.
    return file.size() >= 14 && file.sliced(4).startsWith("\xe0\xa5") && file[13] == 0
           && (file[12] == 8 || file[12] == 16 || file[12] == 32) && !file.startsWith("II*");
}

Header Header::read(QByteArrayView file)
{
    Fields fields(Fields(file).take(headerBytes));
    fields.take(6);
    Header header{.frames = fields.word(), .size = fields.size()};
    const int depth = fields.word();
    const auto flags = fields.next<quint32>();
    fields.take(10);
    header.transparentIndex = fields.byte();
    if (!begins(file) || header.frames == 0 || header.size.area() == 0)
        refuseDamaged();
    checkPixelCount(header.size);
    header.colours = static_cast<Colours>(depth);
    header.layersHaveOpacity = (flags & 1) != 0;
    header.groupsHaveOpacity = (flags & 2) != 0;
    return header;
}

std::vector<QByteArrayView> framesOf(QByteArrayView file, const Header &header)
{
    Fields fields(file);
    fields.take(headerBytes);
    std::vector<QByteArrayView> frames(header.frames);
    for (QByteArrayView &frame : frames)
        frame = takeMeasured(fields);
    return frames;
}

std::vector<Chunk> chunksOf(QByteArrayView frame)
{
    constexpr int frameMark = 0xf1fa;
    Fields fields(frame);
    if (fields.word() != frameMark)
        refuseDamaged();
    const quint32 oldCount = fields.word();
    fields.take(4);
    const auto newCount = fields.next<quint32>();
    std::vector<Chunk> chunks;
    while (chunks.size() < (newCount > 0 ? newCount : oldCount)) {
        Fields body(takeMeasured(fields));
        chunks.push_back({static_cast<Chunk::Type>(body.word()), body});
    }
    return chunks;
}

} // namespace silt::aseprite
