#pragma once

#include "core/base/colour.h"
#include "core/mesh/mesh.h"

#include <glm/mat4x4.hpp>
#include <memory>

namespace silt {

/// How a surface looks. Patterns choose between its two colours; a plain renderer takes their mean.
struct Finish
{
    enum Pattern { Grain, Pebbles, Mottle, Bands, PatternCount };

    Rgb dark;
    std::uint8_t gloss = 0;
    Rgb light;
    std::uint8_t sparkle = 0;
    std::array<std::uint8_t, PatternCount> patterns{};

    Rgb colour() const { return blend(dark, light, 128); }

    bool operator==(const Finish &) const = default;
};

struct Vertex
{
    glm::vec3 position{};
    glm::vec3 normal{0, 1, 0};
    Finish finish;
};

/// Something to draw.
struct Model
{
    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;
    /// Each is drawn as a speck.
    std::vector<Vertex> dots;
    /// If it is not 0, they are balls instead.
    float ballRadius = 0;

    /// With edges of more than 40° left sharp.
    static Model of(const Mesh &mesh, const Finish &finish);

    /// A flat face whose corners run anticlockwise.
    void addQuad(const std::array<glm::vec3, 4> &corners, glm::vec3 normal, const Finish &finish);
    void smoothNormals();
    /// Drops the triangles after that many, and the vertices that only they used.
    void keepFirst(std::size_t triangleCount);
};

/// A model in its place.
struct Prop
{
    std::shared_ptr<const Model> model;
    glm::mat4 transform{1};
    /// Half see-through, and without a shadow.
    bool isGhost = false;

    bool operator==(const Prop &) const = default;
};

} // namespace silt
