#include "core/terrain/design/ground_force.h"

#include <map>
#include <numbers>

namespace silt::terrain {
namespace {

constexpr double gravity = 9.81;

double tangent(double degrees)
{
    return sine(degrees) / cosine(degrees);
}

struct Soil
{
    explicit Soil(const Material &material)
        : weight(material.density * gravity)
        , cohesion(material.cohesion)
        // What stands steeper than any grains can does so by its cohesion.
        , friction(std::min(material.repose.value_or(0), 40.0))
    {
    }

    double weight; ///< in N/m³
    double cohesion;
    double friction; ///< in degrees
};

/// Returns the level force on each metre of a blade's width. `rake` is its angle to the ground, and
/// `heap` the area of what lies above the ground ahead. The wedge that takes least force gives way.
double cuttingForce(const Soil &soil, double depth, double rake, double heap)
{
    const double lean = rake + 2 * soil.friction / 3;
    double least = std::numeric_limits<double>::max();
    for (int wedge = 1; wedge < 90 && wedge + lean + soil.friction < 179; ++wedge) {
        const double back = 1 / tangent(wedge + soil.friction);
        const double area = depth * depth * (1 / tangent(rake) + 1 / tangent(wedge)) / 2;
        least = std::min(least, (soil.weight * (area + heap)
                                 + soil.cohesion * depth * (1 + back / tangent(wedge)))
                                    / (cosine(lean) + sine(lean) * back));
    }
    return least * sine(lean);
}

/// Returns the pressure under which ground gives way, by the factors of Prandtl, Reissner and
/// Vesić.
double bearingPressure(const Soil &soil, double depth, double width)
{
    const double slope = tangent(soil.friction);
    const double passive = tangent(45 + soil.friction / 2);
    const double ofDepth = power(std::numbers::e, std::numbers::pi * slope) * passive * passive;
    return soil.cohesion * (ofDepth - 1) / slope + soil.weight * depth * ofDepth
           + soil.weight * width * (ofDepth + 1) * slope;
}

/// The ground and one object, with lengths in metres.
struct Contact
{
    const ColumnCast &cast;
    const ColumnTiles &tiles;
    const WorldSetup &setup;

    Column at(glm::dvec2 place) const
    {
        const Point column{static_cast<int>(std::floor(place.x)),
                           static_cast<int>(std::floor(place.y))};
        return setup.size.contains(column) ? columnAt(tiles, column) : Column();
    }

    std::optional<Soil> soilAt(Column column, Height level) const
    {
        const HeightSpan *span = spanAt(column, level);
        return span && setup.materials->isLoose(span->material)
                   ? std::optional(Soil((*setup.materials)[span->material]))
                   : std::nullopt;
    }

    double weightOfLoad() const;
    double bearing() const;
    double cutting(glm::dvec2 ahead) const;
    /// `lane` is one column wide, and runs the way that the object goes.
    double cuttingIn(std::span<const Point> lane, glm::dvec2 ahead) const;
};

glm::dvec2 centreOf(Point column)
{
    return {column.x + 0.5, column.y + 0.5};
}

double Contact::weightOfLoad() const
{
    double weight = 0;
    cast.area().forEach([&](Point place) {
        const Column column = columnAt(tiles, place);
        for (std::size_t index = 0; index < column.size(); ++index) {
            if (isMatter(column[index].material)
                || std::ranges::count(cast.at(place), column[index].top, &Interval::top) == 0)
                continue;
            for (const HeightSpan &span :
                 column.first(setup.materials->endOfLoad(column, index)).subspan(index + 1))
                weight += Soil((*setup.materials)[span.material]).weight
                          * setup.cubicMetresOf(span.thickness());
        }
    });
    return weight;
}

double Contact::bearing() const
{
    std::vector<std::pair<Soil, Height>> pressed;
    Box area;
    cast.area().forEach([&](Point place) {
        const Height bottom = cast.at(place).empty() ? 0 : cast.at(place).front().bottom;
        if (const std::optional<Soil> soil = soilAt(columnAt(tiles, place), bottom - 1)) {
            pressed.emplace_back(*soil, bottom);
            area = area | Box{place, {1, 1}};
        }
    });
    Volume level = 0;
    const Box around = area.shrunk(-8) & Box{{}, setup.size};
    for (const Point corner : {around.corner, around.end() - Point{1, 1}})
        level += pressed.empty() ? 0 : topOf(columnAt(tiles, corner)) / 2;
    const double width = static_cast<double>(pressed.size()) * setup.cell
                         / std::max({area.size.width, area.size.height, 1});
    double force = 0;
    for (const auto &[soil, bottom] : pressed)
        force += bearingPressure(
            soil, setup.metresOf(std::max(static_cast<Height>(level) - bottom, 0)), width);
    return force * setup.cell * setup.cell;
}

double Contact::cutting(glm::dvec2 ahead) const
{
    std::map<double, std::vector<Point>> lanes;
    cast.area().forEach([&](Point place) {
        if (!cast.at(place).empty())
            lanes[std::floor(glm::dot(centreOf(place), {-ahead.y, ahead.x}))].push_back(place);
    });
    double force = 0;
    for (const auto &[number, lane] : lanes)
        force += cuttingIn(lane, ahead) * setup.cell;
    return force;
}

double Contact::cuttingIn(std::span<const Point> lane, glm::dvec2 ahead) const
{
    // Returns the foremost column in which the object reaches between two heights.
    const auto frontBetween = [&](Height low, Height high) {
        std::optional<glm::dvec2> front;
        for (const Point place : lane) {
            if (std::ranges::any_of(
                    cast.at(place),
                    [=](Interval own) { return own.bottom <= high && own.top >= low; })
                && (!front || glm::dot(centreOf(place) - *front, ahead) > 0))
                front = centreOf(place);
        }
        return front;
    };
    Height edge = highest;
    for (const Point place : lane)
        edge = std::min(edge, cast.at(place).front().bottom);
    const glm::dvec2 tip = frontBetween(edge, edge + columnWidth / 2).value_or(glm::dvec2());
    const Height face = topOf(at(tip + ahead * 1.5));
    const std::optional<Soil> soil = soilAt(at(tip + ahead * 1.5), edge + (face - edge) / 8);
    const glm::dvec2 front = frontBetween(edge, std::max(face, edge)).value_or(tip);
    if (!soil || face <= edge)
        return 0;

    // The undisturbed ground is the lowest within the reach of a heap.
    std::vector<Height> tops;
    for (int step = 1; step <= 4 + 3 * std::min((face - edge) / columnWidth, 100); ++step) {
        if (const Column column = at(front + ahead * (step + 0.5)); !column.empty())
            tops.push_back(std::max(topOf(column), edge));
    }
    const auto lowest = std::ranges::min_element(tops);
    const Height level = lowest != tops.end() ? *lowest : face;
    double heap = 0;
    for (const Height top : std::span(tops.begin(), lowest))
        heap += setup.metresOf(top - level) * setup.cell;
    const double depth = setup.metresOf(level - edge);
    const double setBack =
        glm::dot(tip - frontBetween(level, level).value_or(tip), ahead) * setup.cell;
    return cuttingForce(*soil, depth, std::clamp(arcTangent(depth, setBack), 15.0, 89.9), heap);
}

} // namespace

double groundForceOn(LiveObject liveObject, const ColumnTiles &tiles, const WorldSetup &setup)
{
    const ColumnCast cast = liveObject.castAt(liveObject.state.pose, setup);
    const Contact contact{cast, tiles, setup};
    const glm::dvec3 move = liveObject.state.lastMove;
    const glm::dvec3 way = glm::length(move) > 1e-12 ? glm::normalize(move) : glm::dvec3();
    const glm::dvec2 level(way.x, way.z);
    const double share = glm::length(level);
    const double back = share > 0 ? share * contact.cutting(level / share) : 0;
    const double up = way.y < 0 ? -way.y * contact.bearing() : 0;
    return glm::length(glm::dvec2(back, up - contact.weightOfLoad()));
}

} // namespace silt::terrain
