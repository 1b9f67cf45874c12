#include "editor/cells/cell_textures.h"

#include "core/io/error.h"
#include "core/io/files.h"

#include <QOpenGLContext>
#include <QOpenGLPixelTransferOptions>

namespace silt::cells {
namespace {

using Texel = TileTexels::Texel;

QOpenGLTexture::PixelFormat pixelFormatOf(QOpenGLTexture::TextureFormat format)
{
    return format == QOpenGLTexture::RGBA8U ? QOpenGLTexture::RGBA_Integer : QOpenGLTexture::RGBA;
}

std::unique_ptr<QOpenGLTexture> createTexture(Size size, QOpenGLTexture::TextureFormat format)
{
    QOpenGLFunctions &gl = *QOpenGLContext::currentContext()->functions();
    GLint largest = 0;
    gl.glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    if (std::max(size.width, size.height) > largest)
        throw Error(Tr::tr("the graphics driver takes no more than %1 cells a side").arg(largest));
    auto texture = std::make_unique<QOpenGLTexture>(QOpenGLTexture::Target2D);
    texture->setFormat(format);
    texture->setSize(size.width, size.height);
    // With any other filter an integer texture reads as zeros.
    texture->setMinMagFilters(QOpenGLTexture::Nearest, QOpenGLTexture::Nearest);
    texture->allocateStorage(pixelFormatOf(format), QOpenGLTexture::UInt8);
    if (gl.glGetError() == GL_OUT_OF_MEMORY)
        throw Error(Tr::tr("there is not enough graphics memory"));
    return texture;
}

void upload(QOpenGLTexture &texture, Point place, const TileTexels::Texels &texels)
{
    QOpenGLPixelTransferOptions layout;
    layout.setRowLength(tileSide);
    const Point origin = originOf(place);
    texture.setData(origin.x, origin.y, 0, std::min(tileSide, texture.width() - origin.x),
                    std::min(tileSide, texture.height() - origin.y), 1,
                    pixelFormatOf(texture.format()), QOpenGLTexture::UInt8, texels.data(), &layout);
}

std::unique_ptr<QOpenGLTexture> createLooks(const Appearance &appearance)
{
    const std::span<const Appearance::Look> table = appearance.table();
    std::vector<Texel> texels(2 * table.size());
    for (std::size_t index = 0; index < table.size(); ++index) {
        const auto &[colour, opacity, glow] = table[index];
        // The emitted light keeps the hue, even where the cell itself is nearly white.
        const Rgb light = blend({},
                                {colour.red, static_cast<std::uint8_t>(colour.green * 5 / 8),
                                 static_cast<std::uint8_t>(colour.blue * 5 / 8)},
                                glow);
        const std::size_t at = index + index / Appearance::columns * Appearance::columns;
        texels[at] = {colour.red, colour.green, colour.blue, opacity};
        const std::size_t row = index / Appearance::columns;
        const bool canGlow =
            row < materialIdCount && appearance.canGlow(static_cast<MaterialId>(row));
        texels[at + Appearance::columns] = {light.red, light.green, light.blue,
                                            canGlow ? std::uint8_t{255} : std::uint8_t{0}};
    }
    auto texture =
        createTexture({Appearance::columns, static_cast<int>(texels.size() / Appearance::columns)},
                      QOpenGLTexture::RGBA8_UNorm);
    texture->setData(QOpenGLTexture::RGBA, QOpenGLTexture::UInt8, texels.data());
    return texture;
}

} // namespace

void CellTextures::update(const CellSnapshot &world)
{
    const CellTiles &tiles = world.state.tiles;
    const auto slotAt = [&](Point place) -> Slot & {
        return m_slots[place.y * tiles.columns() + place.x];
    };
    m_tracker.follow(
        world.setup, tiles,
        [&] {
            reset(world.setup);
            m_slots.assign(static_cast<std::size_t>(tiles.rows()) * tiles.columns(), {});
        },
        [&](Point place, const CellTile *) { slotAt(place).isStale = true; });
    for (const Flyer &flyer : world.state.flyers)
        slotAt(tileOf(flyer.place())).flyers.push_back(flyer);

    for (int y = 0; y < tiles.rows(); ++y) {
        for (int x = 0; x < tiles.columns(); ++x) {
            auto &[flyers, isStale] = slotAt({x, y});
            if (isStale || !flyers.empty())
                send({x, y}, tiles.at({x, y}).get(), flyers);
            isStale = !flyers.empty();
            flyers.clear();
        }
    }
}

void CellTextures::bindTo(QOpenGLShaderProgram &program)
{
    int unit = 0;
    const auto bind = [&](const char *name, QOpenGLTexture &texture) {
        texture.bind(unit, QOpenGLTexture::ResetTextureUnit);
        program.setUniformValue(name, unit++);
    };
    bind("cells", *m_cells);
    bind("tints", m_tints ? *m_tints : *m_looks); // never read, but a sampler needs something
    bind("looks", *m_looks);
}

QByteArray CellTextures::shaderPrelude()
{
    const auto define = [](const char *name, int value) {
        return "#define " + QByteArray(name) + ' ' + QByteArray::number(value) + "u\n";
    };
    return define("SHADE", marks::shade) + define("BURNING", marks::burning)
           + define("TINTED", marks::tinted) + define("AGEING_COLUMN", Appearance::ageingColumn)
           + define("BURNING_COLUMN", Appearance::burningColumn)
           + define("CHARGE_UNIT", marks::chargeUnit)
           + define("CHARGE_COLUMN", Appearance::chargeColumn)
           + readFile(":/shaders/cell_look.glsl");
}

void CellTextures::reset(const WorldSetup &setup)
{
    m_size = setup.size;
    m_tints.reset();
    m_cells = createTexture(m_size, QOpenGLTexture::RGBA8U);
    m_appearance = std::make_unique<Appearance>(setup);
    m_looks = createLooks(*m_appearance);
}

void CellTextures::send(Point place, const CellTile *tile, std::span<const Flyer> flyers)
{
    m_texels.load(tile, *m_appearance);
    for (const Flyer &flyer : flyers)
        m_texels.add(flyer, *m_appearance);
    upload(*m_cells, place, m_texels.cells());
    if (!m_texels.tints())
        return;
    if (!m_tints)
        m_tints = createTexture(m_size, QOpenGLTexture::RGBA8_UNorm);
    upload(*m_tints, place, *m_texels.tints());
}

} // namespace silt::cells
