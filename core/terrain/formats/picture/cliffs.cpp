#include "core/terrain/formats/picture/cliffs.h"

namespace silt::terrain {
namespace {

/// In columns. A chunk's apron has to cover it.
constexpr float reach = 2.5F;

/// The ground round a point, weighted by (1 − r²/reach²)² along each axis.
struct Blur
{
    float fullness = 0;
    float fixedShare = 0; ///< of what is full
    glm::vec3 outward{};  ///< the fall in fullness for each column

    /// Returns how much of a cliff it is, from 0 to 1.
    float steepness() const
    {
        const float length = glm::length(outward);
        return length < 0.1F ? 0
                             : glm::smoothstep(0.85F, 0.6F, std::abs(outward.y) / length)
                                   * glm::smoothstep(0.4F, 0.8F, fixedShare);
    }
};

/// Returns the weight at an offset, and its rate of change.
glm::vec2 kernelAt(float offset)
{
    const float share = std::clamp(offset / reach, -1.F, 1.F);
    const float rest = 1 - share * share;
    return glm::vec2(rest * rest, -4 * share * rest / reach) * (15 / (16 * reach));
}

/// Returns the sum of the weights up to an offset, less a half.
float kernelUpTo(float offset)
{
    const float share = std::clamp(offset / reach, -1.F, 1.F);
    const float square = share * share;
    return share * (1 - square * (2.F / 3 - square / 5)) * (15.F / 16);
}

Blur blurAt(glm::vec3 point, const Chunk &chunk, const Shadings &shadings)
{
    const glm::ivec3 first = glm::ceil(point - 0.5F - reach);
    const Box &samples = chunk.samples();
    Blur blur;
    Box{{first.x, first.z}, {5, 5}}.forEach([&](Point place) {
        const glm::vec2 x = kernelAt(static_cast<float>(place.x) + 0.5F - point.x);
        const glm::vec2 z = kernelAt(static_cast<float>(place.y) + 0.5F - point.z);
        for (const HeightSpan &span :
             chunk.at({std::clamp(place.x, samples.corner.x, samples.end().x - 1),
                       std::clamp(place.y, samples.corner.y, samples.end().y - 1)})) {
            const float bottom = span.bottom > 0 ? widthsOf(span.bottom) - point.y : -reach;
            const float top = widthsOf(span.top) - point.y;
            if (span.material == plinth || top < -reach || bottom > reach)
                continue;
            const float full = kernelUpTo(top) - kernelUpTo(bottom);
            blur.fullness += x[0] * z[0] * full;
            blur.fixedShare += shadings.isFixed(span.material) ? x[0] * z[0] * full : 0;
            blur.outward += glm::vec3(x[1] * z[0] * full,
                                      x[0] * z[0] * (kernelAt(top)[0] - kernelAt(bottom)[0]),
                                      x[0] * z[1] * full);
        }
    });
    blur.fixedShare /= std::max(blur.fullness, 1e-6F);
    return blur;
}

/// Calls `change(vertex, blur)` for the vertices that may be on a cliff.
void forEachSteep(const Chunk &chunk, const Shadings &shadings, Model &model, const auto &change)
{
    bool hasFixed = false;
    chunk.samples().forEach([&](Point sample) {
        for (const HeightSpan &span : chunk.at(sample))
            hasFixed = hasFixed || shadings.isFixed(span.material);
    });
    if (!hasFixed || chunk.lattice().stride != 1)
        return;
    std::vector<bool> isSteep(model.vertices.size());
    for (const auto &[a, b, c] : model.triangles) {
        const glm::vec3 first = model.vertices[a].position;
        const glm::vec3 normal =
            glm::cross(model.vertices[b].position - first, model.vertices[c].position - first);
        if (normal.y * normal.y < 0.8F * glm::dot(normal, normal))
            isSteep[a] = isSteep[b] = isSteep[c] = true;
    }
    for (std::size_t index = 0; Vertex & vertex : model.vertices) {
        if (isSteep[index++])
            change(vertex, blurAt(vertex.position, chunk, shadings));
    }
}

} // namespace

void straightenCliffs(const Chunk &chunk, const Shadings &shadings, Model &model)
{
    // The rim has to stay where the sides of a cut meet it.
    const Box inner = chunk.lattice().area.shrunk(2);
    forEachSteep(chunk, shadings, model, [&](Vertex &vertex, const Blur &blur) {
        const glm::vec3 level(blur.outward.x, 0, blur.outward.z);
        if (blur.steepness() > 0
            && inner.contains(
                Point{static_cast<int>(vertex.position.x), static_cast<int>(vertex.position.z)}))
            vertex.position +=
                glm::normalize(level) * blur.steepness()
                * std::clamp((blur.fullness - 0.5F) / glm::length(level), -0.45F, 0.45F);
    });
}

void shadeCliffs(const Chunk &chunk, const Shadings &shadings, Model &model)
{
    forEachSteep(chunk, shadings, model, [](Vertex &vertex, const Blur &blur) {
        if (blur.steepness() > 0)
            vertex.normal = glm::normalize(
                glm::mix(vertex.normal, glm::normalize(blur.outward), blur.steepness() * 0.99F));
    });
}

} // namespace silt::terrain
