#include "core/terrain/design/landform.h"

#include "core/base/smooth_noise.h"
#include "core/terrain/design/terrain_layer.h"
#include "core/terrain/design/terrain_setup.h"

#include <glm/common.hpp>

namespace silt::terrain {
namespace {

double eased(double from, double to, double value)
{
    return glm::smoothstep(from, to, value);
}

/// Shapes one column at a time. Lengths are in column widths.
class Shaper
{
public:
    Shaper(const Landform &landform, const WorldSetup &world)
        : m_world(world)
        , m_height(landform.height / world.cell)
        , m_width(std::max(landform.width / world.cell, 2.0))
        , m_cover(landform.material)
        , m_random(static_cast<Seed>(landform.seed))
    {
    }

    void level(double /*x*/, double /*z*/, ColumnBuilder &column) const
    {
        fillTo(m_height, m_cover, column);
    }

    /// The wind has blown along X, so each dune has a long back and a slip face.
    void dunes(double x, double z, ColumnBuilder &column) const
    {
        const auto ridge = [&](int key, double width, double height) {
            const double phase = x / width + 0.42 * noise(key, 1.1 * width, 2).at(x * 0.6, z);
            const double crest =
                height * std::clamp(0.72 + 0.35 * noise(key + 1, width).at(x, z), 0.1, 1.0);
            const double face = std::min(crest / (0.47 * width), 0.45);
            const double along = phase - std::floor(phase);
            const double back = along / (1 - face);
            return crest
                   * (back < 1 ? 0.5 * eased(0, 1, back) + 0.5 * back * back : (1 - along) / face);
        };
        const double swell = 0.12 * m_height * (1 + noise(4, 2 * m_width).at(x, z));
        fillTo(0.3 * m_height + swell + ridge(0, m_width, 0.8 * m_height), m_cover, column);
    }

    void hills(double x, double z, ColumnBuilder &column) const
    {
        const double u = x + 0.15 * m_width * noise(1, m_width).at(x, z);
        const double v = z + 0.15 * m_width * noise(2, m_width).at(x, z);
        const double rise = eased(-1.1, 1.1, noise(0, m_width, 5, 0.3).at(u, v));
        fillTo(m_height * (0.1 + 0.55 * rise), materialOf("rock"), column);
        fillTo(m_height * (0.35 + rise), m_cover, column);
    }

    /// It winds along X. Its walls have ledges, with scree at their foot.
    void canyon(double x, double z, ColumnBuilder &column) const
    {
        const double middle =
            m_world.size.height / 2.0 + 0.4 * m_width * noise(0, 1.1 * m_width).at(x);
        const double out = std::abs(z - middle) / (m_width / 2);
        const double wall = (out + 0.2 * noise(1, 0.35 * m_width, 4).at(x, z) - 0.3) / 0.8;
        constexpr double ledges = 3;
        const double step = std::clamp(wall, 0.0, 1.0) * ledges;
        const double rise =
            (std::floor(step) + 0.75 * eased(0.5, 0.9, glm::fract(step)) + 0.25 * glm::fract(step))
            / ledges;
        const double rough = 0.015 * noise(2, 0.15 * m_width, 3).at(x, z);
        fillTo(m_height * (0.12 + rise + rough), m_cover, column);
        fillTo(m_height * (0.14 + 0.3 * eased(-0.1, 0.45, wall) + rough), materialOf("gravel"),
               column);
        fillTo(m_height * (0.2 + rough / 2), materialOf("sand"), column);
    }

    /// The sea lies toward the near side. Behind the rippled wet sand come a line of pebbles, a
    /// berm and low dunes.
    void beach(double x, double z, ColumnBuilder &column) const
    {
        const double inland =
            1 - z / m_world.size.height + 0.06 * noise(0, m_width, 2).at(x, 0.3 * z);
        const double shore = 0.25 + 0.3 * inland + 0.14 * eased(0.42, 0.56, inland);
        const double wet = 1 - eased(0.3, 0.42, inland);
        const double ripple = std::abs(sine(180 * (z / 7 + 1.2 * noise(1, 24).at(x, z))));
        fillTo(m_height * (shore - 0.06 * eased(0.36, 0.6, inland)) - 0.7 * wet * ripple,
               materialOf("wet-sand"), column);
        const double dunes =
            eased(0.58, 0.9, inland) * eased(-0.9, 1.1, noise(2, 0.45 * m_width, 3, 0.35).at(x, z));
        if (inland > 0.38)
            fillTo(m_height * (shore + 0.5 * dunes), m_cover, column);
        if (const double pebbles = noise(3, 3, 2).at(x, z) + 0.4 - std::abs(inland - 0.43) * 45;
            pebbles > 0)
            fillTo(m_height * shore + 0.5 * pebbles, materialOf("gravel"), column);
    }

    /// It falls in spurs and hollows from the far side to a plain.
    void hillside(double x, double z, ColumnBuilder &column) const
    {
        const double inland =
            1 - z / m_world.size.height + 0.1 * noise(0, 0.7 * m_width, 2).at(x, 0.25 * z);
        const double rise =
            eased(0.25, 1.05, inland) * (1 + 0.07 * noise(1, 0.5 * m_width, 4, 0.4).at(x, z));
        fillTo(m_height * (0.04 + 0.6 * rise), materialOf("rock"), column);
        fillTo(m_height * (0.12 + 0.02 * inland + rise), m_cover, column);
    }

private:
    SmoothNoise noise(int key, double wavelength, int octaves = 1, double roughness = 0.5) const
    {
        return {m_random.at(key), wavelength, octaves, roughness};
    }

    MaterialId materialOf(std::string_view id) const
    {
        return m_world.materials->find(id).value_or(m_cover);
    }

    static void fillTo(double top, MaterialId material, ColumnBuilder &column)
    {
        column.put(
            {topOf(column.spans()),
             static_cast<Height>(std::clamp<double>(std::round(top * columnWidth), 0, highest)),
             material});
    }

    const WorldSetup &m_world;
    double m_height;
    double m_width;
    MaterialId m_cover;
    Random m_random;
};

} // namespace

Landform Landform::usual(Form form, const WorldSetup &world)
{
    // The sizes are shares of the map's side.
    struct Usual
    {
        double height;
        double width;
        const char *material;
    };
    constexpr std::array<Usual, 6> all{{{0.1, 0.25, "sand"},
                                        {0.05, 0.3, "sand"},
                                        {0.16, 0.36, "soil"},
                                        {0.16, 0.5, "rock"},
                                        {0.08, 0.35, "sand"},
                                        {0.22, 0.3, "soil"}}};
    const auto &[height, width, material] = all[static_cast<std::size_t>(form)];
    const double side = std::min(world.size.width, world.size.height) * world.cell;
    const auto rounded = [](double metres) { return QString::number(metres, 'g', 2).toDouble(); };
    return {form, 1, rounded(height * side), rounded(width * side),
            world.materials->find(material).value_or(MaterialId{})};
}

ColumnTiles columnsOf(const Landform &landform, const WorldSetup &world)
{
    checkHeight(landform.height, world);
    constexpr std::array shapes{&Shaper::level,  &Shaper::dunes, &Shaper::hills,
                                &Shaper::canyon, &Shaper::beach, &Shaper::hillside};
    const Shaper shaper(landform, world);
    const auto shape = shapes[static_cast<std::size_t>(landform.form)];
    return generateColumns(world.size, [&](Point place, ColumnBuilder &column) {
        (shaper.*shape)(place.x, place.y, column);
    });
}

} // namespace silt::terrain
