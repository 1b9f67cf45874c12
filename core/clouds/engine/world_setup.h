#pragma once

#include "core/base/object_layer.h"
#include "core/clouds/engine/object.h"
#include "core/clouds/engine/sprite_setup.h"

#include <map>
#include <span>
#include <vector>

namespace silt::clouds {

constexpr int maxParticles = 1'000'000;
constexpr int maxObjects = 256;
/// No particle gets further from the origin along any axis, in metres.
constexpr float farthest = 10'000;

enum class Walls { Closed, OpenTop, None };

struct Settings
{
    glm::dvec3 size{4, 3, 3}; ///< of the room, whose middle is the origin
    Walls walls = Walls::Closed;
    double friction = 0.1; ///< of the walls
    double gravity = 9.81;
    double pace = 1; ///< seconds of the world in a second of play
    int substeps = 6;
    double maxSpeed = 100;
    double softening = 0.05; ///< nearer than this, forces fade instead of growing
    /// The room is divided into this many boxes along each side, and the outer ones reach on beyond
    /// it. Contacts, and forces that have a range, stay within a box.
    int compartments = 1;
    /// A particle then gets the mean of its contacts' pushes, whatever the masses, and not the sum.
    bool averagesContacts = false;
    /// Each wall is then an endless sheet without friction, which stops a particle's centre from
    /// either side.
    bool hasThinWalls = false;

    double secondsATick() const { return pace / ticksPerSecond; }
    bool operator==(const Settings &) const = default;
};

/// How the particles are shown. None of it changes what they do.
struct Appearance
{
    double cell = 0.05; ///< cell width of the surface's grid, in metres
    double level =
        0.42; ///< field value at the surface; the default gives a lone particle its radius
    bool evensDensity = true;
    bool hasOutline = false;
    int pixel = 1;
    Rgb background{24, 28, 36};

    bool operator==(const Appearance &) const = default;
};

using ObjectLayer = ObjectLayerOf<SceneObject>;

/// Everything that defines a world apart from its particles. Y is up.
struct WorldSetup
{
    Settings settings;
    Appearance appearance;
    std::vector<ParticleType> types;
    /// Types without an entry pass through each other.
    std::map<TypePair, Relation> relations;
    ObjectLayer objects;
    /// The meshes that the colliders have, or have had in the current run.
    std::vector<MeshPointer> meshes;
    std::optional<SpriteSetup> sprite;

    const ParticleType &operator[](TypeId id) const { return types[indexOf(id)]; }

    Relation relationOf(TypePair pair) const
    {
        const auto found = relations.find(pair);
        return found != relations.end() ? found->second : Relation();
    }

    /// How far apart new particles of a type have to be, so that they do not push each other away.
    double gapOf(TypeId id) const
    {
        const bool isFirm = (*this)[id].liquid || relationOf({id, id}).collision >= 0.1;
        return isFirm ? 1.9 * (*this)[id].collisionRadius : 0;
    }

    bool operator==(const WorldSetup &) const = default;
};

} // namespace silt::clouds
