#include "core/formats/aseprite_file.h"

#include "core/formats/aseprite/cel_painter.h"
#include "core/formats/picture_file.h"
#include "core/io/error.h"

#include <QPainter>

namespace silt {
namespace aseprite {
namespace {

constexpr std::size_t maxLayers = 4096;
constexpr int maxNameLength = 256;

/// A layer or a group, as the file lists it.
struct Entry
{
    PictureLayer layer;
    bool isGroup = false;
    bool isBackground = false;
    quint32 tileset = 0;
    int position = 0;
    int zIndex = 0;
};

/// `groups` holds those that the previous entry is in or begins, the outermost first.
Entry readEntry(Fields fields, const Header &header, std::vector<PictureLayer> &groups)
{
    enum Flag { Visible = 1, Editable = 2, Background = 8, Reference = 64 };
    enum Type { Image, Group, Tilemap };
    const int flags = fields.word();
    const int type = fields.word();
    groups.resize(std::min<std::size_t>(groups.size(), fields.word()));
    fields.take(4);
    const int mode = fields.word();
    const double opacity = fields.byte() / 255.0;
    fields.take(3);

    Entry entry{{.name = fields.text().left(maxNameLength),
                 .mode = groups.empty() ? BlendMode::Normal : groups.back().mode,
                 .isVisible = (flags & Visible) != 0,
                 .isLocked = (flags & Editable) == 0,
                 .isReference = (flags & Reference) != 0,
                 .groups = groups.empty() ? std::vector<LayerGroup>() : groups.back().groups},
                type == Group,
                (flags & Background) != 0};
    PictureLayer &layer = entry.layer;
    if (!entry.isBackground && (!entry.isGroup || header.groupsHaveOpacity)) {
        layer.opacity = header.layersHaveOpacity ? opacity : 1;
        if (mode > 0 && mode <= static_cast<int>(BlendMode::Divide))
            layer.mode = static_cast<BlendMode>(mode);
    }
    if (type == Tilemap)
        entry.tileset = fields.next<quint32>();
    if (entry.isGroup) {
        layer.groups.push_back({.name = layer.name,
                                .isVisible = layer.isVisible,
                                .isLocked = layer.isLocked,
                                .opacity = layer.opacity});
        groups.push_back(layer);
    }
    if (groups.size() > LayerGroup::maxDepth)
        throw Error(Tr::tr("it is nested more than %1 levels deep").arg(LayerGroup::maxDepth));
    return entry;
}

std::vector<Entry> entriesOf(std::span<const Chunk> chunks, const Header &header)
{
    std::vector<Entry> entries;
    std::vector<PictureLayer> groups;
    for (const auto &[type, fields] : chunks) {
        if (type != Chunk::Type::Layer)
            continue;
        if (entries.size() == maxLayers)
            throw Error(Tr::tr("it has more than %1 layers").arg(maxLayers));
        entries.push_back(readEntry(fields, header, groups));
        entries.back().position = static_cast<int>(entries.size());
    }
    return entries;
}

/// Finds the cels of other frames that linked cels share.
class CelLinks
{
public:
    explicit CelLinks(std::span<const QByteArrayView> frames)
        : m_frames(frames)
    {
    }

    Cel resolved(Cel cel)
    {
        if (cel.type != Cel::Type::Linked)
            return cel;
        const std::size_t frame = cel.content.word();
        if (frame >= m_frames.size())
            refuseDamaged();
        const auto [cels, isNew] = m_cels.try_emplace(frame);
        for (const Chunk &chunk : isNew ? chunksOf(m_frames[frame]) : std::vector<Chunk>()) {
            if (chunk.type == Chunk::Type::Cel)
                cels->second.emplace(Cel::read(chunk.fields).layer, Cel::read(chunk.fields));
        }
        const auto shared = cels->second.find(cel.layer);
        if (shared == cels->second.end() || shared->second.type == Cel::Type::Linked)
            refuseDamaged();
        cel.type = shared->second.type;
        cel.content = shared->second.content;
        return cel;
    }

private:
    std::span<const QByteArrayView> m_frames;
    std::map<std::size_t, std::map<int, Cel>> m_cels; ///< by frame, and then by layer
};

/// Returns where the cel of a reference layer lies, which may be scaled.
std::optional<QRectF> boundsOf(Fields fields)
{
    const auto fixed = [&] { return fields.next<qint32>() / 65536.0; };
    if ((fields.next<quint32>() & 1) == 0)
        return std::nullopt;
    return QRectF{fixed(), fixed(), fixed(), fixed()};
}

void stretchTo(const QRectF &bounds, Size canvas, CelPainter &painter, PictureLayer &layer)
{
    painter.spend(canvas.area());
    QImage stretched = blankPicture(canvas);
    QPainter(&stretched).drawImage(bounds, layer.pixels);
    layer.pixels = stretched;
    layer.corner = {};
}

void cropTo(Size canvas, PictureLayer &layer)
{
    const Box kept = layer.box() & Box{{}, canvas};
    const Point from = kept.corner - layer.corner;
    if (kept.isEmpty())
        layer.pixels = {};
    else if (kept != layer.box())
        layer.pixels = layer.pixels.copy(from.x, from.y, kept.size.width, kept.size.height);
    layer.corner = kept.corner;
}

LayeredPicture readFirstFrame(const QByteArray &bytes)
{
    const Header header = Header::read(bytes);
    const std::vector<QByteArrayView> frames = framesOf(bytes, header);
    const std::vector<Chunk> chunks = chunksOf(frames.front());
    std::vector<Entry> entries = entriesOf(chunks, header);
    CelPainter painter(header, chunks);
    CelLinks links(frames);
    LayeredPicture picture{.size = header.size, .laterFrames = header.frames - 1};

    Entry *latest = nullptr;
    for (const auto &[type, fields] : chunks) {
        if (type == Chunk::Type::Cel) {
            const Cel cel = links.resolved(Cel::read(fields));
            if (cel.layer >= std::ssize(entries))
                refuseDamaged();
            latest = &entries[cel.layer];
            latest->zIndex = cel.zIndex;
            latest->layer.corner = cel.corner;
            latest->layer.opacity *= cel.opacity / 255.0;
            latest->layer.pixels = cel.type == Cel::Type::Tilemap
                                       ? painter.tilemap(cel, latest->tileset)
                                       : painter.picture(cel, latest->isBackground);
        } else if (type == Chunk::Type::CelBounds && latest && latest->layer.isReference) {
            if (const std::optional<QRectF> bounds = boundsOf(fields))
                stretchTo(*bounds, header.size, painter, latest->layer);
        } else if (type == Chunk::Type::Slice) {
            ++picture.slices;
        }
    }
    std::ranges::stable_sort(entries, {}, [](const Entry &entry) {
        return std::pair(entry.position + entry.zIndex, entry.zIndex);
    });
    for (Entry &entry : entries) {
        cropTo(header.size, entry.layer);
        if (!entry.isGroup)
            picture.layers.push_back(std::move(entry.layer));
    }
    return picture;
}

} // namespace
} // namespace aseprite

bool isAseprite(const QByteArray &bytes)
{
    return aseprite::Header::begins(bytes);
}

Size asepriteSize(const QByteArray &bytes)
{
    return aseprite::Header::read(bytes).size;
}

LayeredPicture readAseprite(const QByteArray &bytes)
{
    if (!isAseprite(bytes))
        throw Error(Tr::tr("it is not a file of Aseprite"));
    return aseprite::readFirstFrame(bytes);
}

} // namespace silt
