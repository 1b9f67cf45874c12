#include "core/runtime/loaded_pack.h"

#include "core/cells/render/backdrop_paints.h"

namespace silt::cells {
namespace {

class PackedPicture final : public BackdropPicture
{
public:
    PackedPicture(PackedBackdrop backdrop, const WorldSetup &setup)
        : m_world{{}, setup.size}
        , m_pixels(std::move(backdrop.colours))
    {
        const BackdropPaints paints(setup.materials, backdrop.settings.side);
        m_world.forEach([&](Point place) {
            const std::size_t index = m_world.indexOf(place);
            if (backdrop.materials[index] != MaterialId::Empty)
                m_pixels[index] = paints.at(backdrop.materials[index], place);
        });
    }

    void readRow(Point first, int step, std::span<Pixel> pixels) const override
    {
        const auto [width, height] = m_world.size;
        const Pixel *row = &m_pixels[m_world.indexOf({0, std::clamp(first.y, 0, height - 1)})];
        for (Pixel &pixel : pixels) {
            pixel = row[std::clamp(first.x, 0, width - 1)];
            first.x += step;
        }
    }

private:
    Box m_world;
    std::vector<Pixel> m_pixels;
};

} // namespace

LoadedPack::LoadedPack(Pack pack, const StepOptions &options)
    : m_study(std::make_shared<Study>(std::move(pack.study)))
    , m_scenery(std::move(pack.scenery))
    , m_start(std::move(pack.start))
    , m_world(pack.setup, pack.seed, options)
{
    for (PackedBackdrop &backdrop : pack.backdrops) {
        const Backdrop settings = backdrop.settings;
        m_backdrops.push_back(
            {settings, std::make_shared<PackedPicture>(std::move(backdrop), setup())});
    }
    m_world.setStudy(m_study);
    m_world.restore(m_start);
}

World &LoadedPack::worldToChange()
{
    m_state.reset();
    return m_world;
}

const State &LoadedPack::state()
{
    return m_state ? *m_state : m_state.emplace(m_world.capture());
}

void LoadedPack::draw(const State &state, const PictureView &view, std::uint8_t *rows,
                      std::size_t stride)
{
    const RenderedPicture picture = m_renderer.draw(setup(), state, m_scenery, m_backdrops, view);
    const auto [corner, size] = view.cells;
    const int width = divideRoundingUp(size.width, view.step);
    for (int y = corner.y; y < corner.y + size.height; y += view.step, rows += stride) {
        const Pixel *pixels =
            &picture.pixels[picture.area.indexOf({corner.x / view.step, y / view.step})];
        for (int x = 0; x < width; ++x) {
            const Pixel pixel = pixels[x];
            const Pixel swapped =
                alphaMask | (pixel & 0xff00) | (pixel >> 16 & 0xff) | (pixel & 0xff) << 16;
            std::memcpy(rows + sizeof swapped * x, &swapped, sizeof swapped);
        }
    }
}

} // namespace silt::cells
