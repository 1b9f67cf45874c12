#pragma once

#include "core/base/colour.h"
#include "core/mesh/mesh.h"

#include <glm/mat4x4.hpp>
#include <memory>

namespace silt {

/// How a surface looks. Patterns choose between its two colours; a plain renderer takes their mean.
struct Shading
{
    enum Pattern { Grain, Pebbles, Mottle, Bands, PatternCount };

    Rgb dark;
    std::uint8_t gloss = 0;
    Rgb light;
    std::uint8_t sparkle = 0;
    /// How strong each pattern is. The shaders of clouds give these numbers other meanings.
    std::array<std::uint8_t, PatternCount> patterns{};

    Rgb colour() const { return blend(dark, light, 128); }

    bool operator==(const Shading &) const = default;
};

struct Vertex
{
    glm::vec3 position{};
    glm::vec3 normal{0, 1, 0};
    Shading shading;
};

/// A shaded surface and loose dots, ready to be drawn.
struct Model
{
    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;
    /// Each dot is drawn as a small square.
    std::vector<Vertex> dots;
    /// If this is not 0, the dots are drawn as balls of this radius instead.
    float ballRadius = 0;

    /// Smooths the normals, but leaves edges of more than 40° sharp.
    static Model of(const Mesh &mesh, const Shading &shading);

    /// Adds a flat face. Its corners have to run anticlockwise.
    void addQuad(const std::array<glm::vec3, 4> &corners, glm::vec3 normal, const Shading &shading);
    void smoothNormals();
    /// Keeps the first `triangleCount` triangles, and only the vertices that they use.
    void keepFirst(std::size_t triangleCount);
};

/// A model placed in the world by a transform.
struct ModelInstance
{
    std::shared_ptr<const Model> model;
    glm::mat4 transform{1};
    /// A ghost is drawn half transparent, and casts no shadow.
    bool isGhost = false;

    bool operator==(const ModelInstance &) const = default;
};

} // namespace silt
