#include "core/terrain/design/shapes.h"

#include "core/io/tr.h"
#include "core/mesh/solids.h"

// All shapes are in metres and face along X. Each is made of closed parts, which may overlap.

namespace silt::terrain {
namespace {

using namespace solids;

/// A right foot with its shin. The origin is in the middle of the sole.
Mesh foot()
{
    struct Section
    {
        double x, middle, halfWidth, sole, top, arch;
    };
    constexpr std::array<Section, 11> sections{{{-0.13, 0, 0.008, 0.025, 0.04, 0},
                                                {-0.122, 0, 0.022, 0.008, 0.06, 0},
                                                {-0.105, 0, 0.031, 0, 0.075, 0},
                                                {-0.08, 0.001, 0.033, 0, 0.085, 0},
                                                {-0.05, 0.004, 0.031, 0, 0.09, 0.014},
                                                {-0.02, 0.006, 0.032, 0, 0.085, 0.034},
                                                {0.01, 0.005, 0.037, 0, 0.07, 0.03},
                                                {0.04, 0.001, 0.045, 0, 0.052, 0.008},
                                                {0.062, 0, 0.048, 0, 0.04, 0},
                                                {0.08, -0.003, 0.044, 0.004, 0.034, 0},
                                                {0.098, -0.008, 0.034, 0.018, 0.028, 0}}};
    const auto squarer = [](double value) { return value * (1.35 - 0.35 * value * value); };
    Rows rings;
    for (const auto &[x, middle, halfWidth, sole, top, arch] : sections) {
        std::vector<glm::vec3> &ring = rings.emplace_back();
        for (int angle = 0; angle < 360; angle += 15) {
            const double across = squarer(cosine(angle));
            const double up = ((angle > 180 ? squarer(sine(angle)) : sine(angle)) + 1) / 2;
            const double bottom = sole + arch * (1 - across) * (1 - across) / 4;
            ring.emplace_back(x, bottom + (top - bottom) * up, middle + halfWidth * across);
        }
    }
    Mesh mesh = loft(rings);
    for (const auto &[x, z, size] : {std::array{0.116, -0.032, 0.0145},
                                     {0.117, -0.005, 0.0105},
                                     {0.109, 0.014, 0.01},
                                     {0.099, 0.03, 0.009},
                                     {0.085, 0.044, 0.0085}})
        mesh.append(placed(ellipsoid(glm::dvec3(1.6, 1.1, 0.9) * size, 12), {{x, 1.1 * size, z}}));
    const Mesh shin = lathe({{0, 0.03},
                             {0.027, 0.04},
                             {0.033, 0.075},
                             {0.029, 0.11},
                             {0.031, 0.15},
                             {0.04, 0.22},
                             {0.045, 0.28},
                             {0, 0.28}},
                            20);
    mesh.append(placed(shin, {{-0.078, 0, 0.002}}));
    return mesh;
}

/// A right walking boot with a lugged sole. The origin is in the middle of the tread.
Mesh boot()
{
    // These are the sole's half width and the upper's height at each place along it.
    const std::vector<glm::dvec3> sections{
        {-0.15, 0.016, 0.09},  {-0.14, 0.031, 0.19}, {-0.115, 0.042, 0.2}, {-0.07, 0.042, 0.2},
        {-0.03, 0.038, 0.18},  {0.0, 0.043, 0.115},  {0.04, 0.052, 0.088}, {0.08, 0.054, 0.072},
        {0.115, 0.046, 0.064}, {0.14, 0.031, 0.055}, {0.152, 0.012, 0.04}};
    const auto bendAt = [](double x) { return -0.6 * std::max(x, 0.0) * std::max(x, 0.0); };
    constexpr double lug = 0.007;
    Rows rings;
    for (const glm::dvec3 &section : sections) {
        const auto [x, half, top] = std::array{section.x, section.y, section.z};
        const double sole = std::abs(x + 0.03) < 0.01 ? 0.018 : lug;
        std::vector<glm::vec3> &ring = rings.emplace_back();
        ring.emplace_back(x, sole, bendAt(x) + half);
        for (int angle = 0; angle <= 180; angle += 20)
            ring.emplace_back(x, 0.03 + (top - 0.03) * std::sqrt(std::max(sine(angle), 0.0)),
                              bendAt(x) + half * cosine(angle));
        ring.emplace_back(x, sole, bendAt(x) - half);
    }
    Mesh mesh = loft(rings);
    const auto addLug = [&](double x, double z, double width, double yaw) {
        mesh.append(placed(box({0.009, 2 * lug, width}), {{x, lug, bendAt(x) + z}, {0, yaw, 0}}));
    };
    for (const double x : {-0.128, -0.102, -0.076, 0.008, 0.034, 0.06, 0.086, 0.112, 0.136}) {
        const auto after =
            std::ranges::upper_bound(sections, x, {}, [](glm::dvec3 section) { return section.x; });
        const double half =
            glm::mix(after[-1].y, after->y, (x - after[-1].x) / (after->x - after[-1].x));
        for (const double side : {-1, 1}) {
            addLug(x, side * (half - 0.008), 0.014, 0);
            if (half > 0.04)
                addLug(x + 0.004, side * (half - 0.028) / 2, half - 0.024, side * -30);
        }
    }
    return mesh;
}

Mesh mirrored(Mesh mesh)
{
    for (glm::vec3 &point : mesh.points)
        point.z = -point.z;
    mesh.turnInsideOut();
    return mesh;
}

/// The origin is in the middle of the spade's dished blade.
Mesh spade()
{
    Rows rows;
    for (int row = 0; row <= 12; ++row) {
        const double back = 1 - row / 12.0;
        std::vector<glm::vec3> &points = rows.emplace_back();
        for (int column = -6; column <= 6; ++column) {
            const double side = column * column / 36.0;
            const double lip = std::max(back - 0.7, 0.0) / 0.3;
            points.emplace_back(0.16 - 0.32 * back - 0.03 * side * (1 - back),
                                std::max(side * side * (0.025 + 0.035 * back), 0.06 * lip * lip),
                                column * 0.021);
        }
    }
    Mesh mesh = plate(rows, 0.005F);
    const Pose shaft{{-0.15, 0.05, 0}, {0, 0, 68}};
    mesh.append(placed(cylinder(0.016F, 0.6F, 12), shaft));
    const glm::dvec3 end = shaft.position + shaft.rotation() * glm::dvec3(0, 0.6, -0.07);
    mesh.append(placed(cylinder(0.016F, 0.14F, 12), {end, {90, 0, 0}}));
    return mesh;
}

/// The origin is in the wheel's hub, and changing the pitch makes it roll.
Mesh wheel()
{
    constexpr double radius = 0.235;
    const Mesh disc = lathe({{0, -0.03},
                             {0.04, -0.03},
                             {0.05, -0.012},
                             {0.15, -0.012},
                             {0.17, -0.05},
                             {0.215, -0.055},
                             {radius, -0.04},
                             {radius, 0.04},
                             {0.215, 0.055},
                             {0.17, 0.05},
                             {0.15, 0.012},
                             {0.05, 0.012},
                             {0.04, 0.03},
                             {0, 0.03}},
                            36);
    Mesh mesh = placed(disc, {.angles = {90, 0, 0}});
    for (int angle = 0; angle < 360; angle += 15) {
        const glm::dvec3 place(radius * cosine(angle), radius * sine(angle),
                               angle % 30 == 0 ? 0.022 : -0.022);
        mesh.append(placed(box({0.03, 0.03, 0.055}), {place, {0, 0, angle}}));
    }
    return mesh;
}

/// Extrudes `profile`, a side view in X and Y, into a plate that is `width` wide.
Mesh bentPlate(const std::vector<glm::vec2> &profile, float width, float thickness)
{
    Rows rows;
    for (const glm::vec2 point : profile)
        rows.push_back({{point, -width / 2}, {point, width / 2}});
    return plate(rows, thickness);
}

/// A bulldozer's blade. The origin is in the middle of its cutting edge.
Mesh blade()
{
    std::vector<glm::vec2> profile;
    for (int angle = -30; angle <= 30; angle += 10)
        profile.emplace_back(0.25 * (cosine(30) - cosine(angle)), 0.25 * (sine(30) + sine(angle)));
    return bentPlate(profile, 0.6F, 0.012F);
}

/// An excavator's scoop, lying on its floor. The origin is in the middle of that floor.
Mesh scoop()
{
    std::vector<glm::vec2> profile{{0.35, 0}};
    for (int angle = 0; angle <= 150; angle += 15)
        profile.emplace_back(-0.1 - 0.25 * sine(angle), 0.25 - 0.25 * cosine(angle));
    Mesh mesh = bentPlate(profile, 0.5F, 0.012F);
    for (const float side : {-0.25F, 0.25F}) {
        Rows faces(2);
        for (const glm::vec2 point : profile) {
            faces[0].emplace_back(point, side - 0.006F);
            faces[1].emplace_back(point, side + 0.006F);
        }
        mesh.append(loft(faces));
    }
    return mesh;
}

/// The origin is in the middle of the bucket's base.
Mesh bucket()
{
    return lathe({{0, 0},
                  {0.125, 0},
                  {0.17, 0.19},
                  {0.178, 0.19},
                  {0.178, 0.2},
                  {0.165, 0.2},
                  {0.12, 0.008},
                  {0, 0.008}},
                 32);
}

/// The origin is in the funnel's outlet.
Mesh funnel()
{
    return lathe({{0.03, 0},
                  {0.03, 0.05},
                  {0.11, 0.16},
                  {0.105, 0.16},
                  {0.026, 0.052},
                  {0.026, 0},
                  {0.03, 0}},
                 24);
}

} // namespace

const std::vector<StockShape> &stockShapes()
{
    const auto stock = [](const char *name, const QString &title, std::uint32_t colour,
                          const Mesh &mesh) {
        return StockShape{std::make_shared<Shape>(name, mesh), title, Rgb::unpack(colour)};
    };
    const auto walker = [](StockShape shape) {
        shape.walksOrRolls = true;
        return shape;
    };
    static const std::vector shapes{
        walker(stock("foot", Tr::tr("Foot"), 0xc98f6b, foot())),
        walker(stock("left-foot", Tr::tr("Left Foot"), 0xc98f6b, mirrored(foot()))),
        // These ids have a space, so that they differ from any that a saved scene has given a mesh.
        walker(stock("right boot", Tr::tr("Boot"), 0x7a5236, boot())),
        walker(stock("left boot", Tr::tr("Left Boot"), 0x7a5236, mirrored(boot()))),
        stock("spade", Tr::tr("Spade"), 0x4f8fd0, spade()),
        walker(stock("ball", Tr::tr("Ball"), 0xd9534f, ellipsoid(glm::vec3(0.11F), 32))),
        walker(stock("wheel", Tr::tr("Wheel"), 0x45474d, wheel())),
        stock("blade", Tr::tr("Blade"), 0xe8b422, blade()),
        stock("scoop", Tr::tr("Scoop"), 0xe8862a, scoop()),
        stock("bucket", Tr::tr("Bucket"), 0xd9534f, bucket()),
        stock("funnel", Tr::tr("Funnel"), 0x9fb0bd, funnel())};
    return shapes;
}

const StockShape *findStockShape(std::string_view name)
{
    const auto found =
        std::ranges::find(stockShapes(), name, [](const StockShape &stock) -> std::string_view {
            return stock.shape->name;
        });
    return found != stockShapes().end() ? &*found : nullptr;
}

} // namespace silt::terrain
