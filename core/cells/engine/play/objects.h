#pragma once

#include "core/base/colour.h"
#include "core/base/region.h"
#include "core/base/tick.h"
#include "core/cells/engine/play/equipment.h"
#include "core/cells/engine/play/user_type.h"

#include <optional>
#include <span>
#include <string>

namespace silt::cells {

/// Something that is placed on a scene, separately from its cells.
struct SceneObject
{
    enum class Type {
        Emitter,
        Gate,
        Marker,
        Lamp,
        // These are drawn point by point, for a game to read.
        Path,
        Polygon,
        // These are the parts of a game.
        Player,
        Creature,
        Ladder,
        Checkpoint,
        Pickup,
        Exit,
        Region,
        // These are triggers.
        Zone,
        Lever,
        Plate,
        Contact,
        Timer,
        Probe,
        Goal,
        // These combine signals.
        And,
        Or,
        Not,
        Delay,
        Count,
        // These act on a signal.
        Fan,
        Spark,
        Explosion,
        Text,
        Win,
        Lose,
        // These are joints.
        Hinge,
        Rope,
        Spring,
        Slider,
    };

    /// What sets off a zone or a plate.
    enum class Senses { Player, Creature, Body, Anything };

    /// A named value for a game to read. Silt only stores it.
    struct Property
    {
        std::string name;
        std::string value;

        bool operator==(const Property &) const = default;
    };

    /// How far a hinge may turn clockwise, in degrees, or a slider move forward, in cells.
    struct Limits
    {
        double lowest = -45;
        double highest = 45;

        bool operator==(const Limits &) const = default;
    };

    /// Names a prefab, and says how a copy of it lies: first flipped left to right, then turned.
    struct Placing
    {
        std::string prefab;
        bool isFlipped = false;
        int quarterTurns = 0; ///< clockwise, from 0 to 3

        bool operator==(const Placing &) const = default;
    };

    static constexpr std::size_t maxPerScene = 1024;
    static constexpr std::size_t maxProperties = 16;
    static constexpr std::size_t maxPoints = 256;
    static constexpr double maxRate = 1000;
    static constexpr int maxTick = 1'000'000'000;
    static constexpr double maxMotor = 480;
    static constexpr double maxForce = 1e9;
    static constexpr double minStiffness = 0.01;
    static constexpr double maxDamping = 10;
    static constexpr double maxTravel = 100'000;
    static constexpr double maxBrightness = 20;

    static constexpr std::size_t maxInputs = 32;
    static constexpr int maxActorSide = 64;

    /// Returns an object with the size and the settings that suit its type.
    static SceneObject of(Type type);

    /// Whether it gives a signal, so that a link may start at it.
    bool hasOutput() const;
    /// Whether a link may end at it.
    bool takesInputs() const;
    bool isActor() const { return type == Type::Player || type == Type::Creature; }
    /// Returns the speed that its motor is set to, with a signal or without.
    double motorSpeed(bool isPowered) const
    {
        return motor.value_or(0) * (isPowered ? 1 : (returns ? -1 : 0));
    }
    bool hasMaterial() const { return type == Type::Emitter || type == Type::Gate; }
    bool isJoint() const { return type >= Type::Hinge; }
    /// Whether it is a joint that reaches from its box to another place.
    bool isLine() const { return type == Type::Rope || type == Type::Spring; }
    bool hasPoints() const { return type == Type::Path || type == Type::Polygon; }
    std::size_t minPoints() const { return type == Type::Polygon ? 3 : 2; }
    /// Whether it means nothing to a run, so that a designer's own type can give it a meaning.
    bool takesUserType() const { return (type == Type::Marker && !placing) || hasPoints(); }
    bool liesLike(const SceneObject &other) const
    {
        return type == other.type && box == other.box && to == other.to;
    }
    /// Moves it, but no further than a coordinate may be from zero.
    void shift(Point by, int limit);
    /// Returns the `points` as cells of the world.
    std::vector<Point> cellsOfPoints() const;
    /// Takes at least one cell of the world, and fits the box around them all. The points that its
    /// fields have been given stay where they are.
    void setPoints(std::span<const Point> cells);

    Type type = Type::Marker;
    std::string name;
    Box box;
    /// The material is given by its id rather than its position in the table, so that it stays
    /// valid when the table changes.
    std::string material;

    /// The names of the objects whose signals it follows.
    std::vector<std::string> inputs;

    // This group applies to an emitter. A slider and a fan have a direction too, and a fan and an
    // actor a speed.
    double rate = 2;       ///< cells per tick
    double direction = 90; ///< degrees, anticlockwise from the right
    double speed = 0;      ///< cells per tick; if it is above zero, the cells are thrown
    int start = 0;
    std::optional<int> end; ///< the first tick at which it no longer emits

    int opens = 300; ///< the tick at which a gate without inputs opens

    // This group applies to a lamp.
    Rgb colour{255, 214, 150};
    double brightness = 1; ///< 1 lights a room some 100 cells across

    std::optional<double> breaks; ///< the load that breaks a joint, in newtons

    // This group applies to a hinge or a slider.
    std::optional<double> motor;    ///< clockwise turns a second, or cells a second
    std::optional<double> strength; ///< the most that the motor gives, in N·m or N
    std::optional<Limits> limits;
    bool returns = false; ///< whether the motor runs backward while it has no signal

    // This group applies to a rope or a spring.
    Point to;
    std::optional<double> length; ///< in cells; if it is empty, the distance as it was drawn
    double stiffness = 100;       ///< N/m
    double damping = 0.1;         ///< as a share of what just stops a spring from swinging

    // This group applies to an actor. A pickup has `health` and `tools` to give.
    int jump = 28; ///< in cells
    int step = 4;  ///< the highest step that it walks up, in cells
    double health = 100;
    double breath = 10;       ///< in seconds
    double harm = 25;         ///< what a creature's touch takes from the player's health
    std::optional<int> range; ///< how far a creature goes to either side
    std::vector<PlayerTool> tools;
    std::optional<SpriteSheet> sprite;

    // This group applies to triggers and logic.
    Senses senses = Senses::Player;
    bool startsOn = false; ///< for a lever
    std::string subject;   ///< the name of a probe or a goal
    std::optional<double> atLeast;
    std::optional<double> atMost;
    int ticks = 60;       ///< for a timer or a delay
    bool repeats = false; ///< whether a timer goes off and on again
    int times = 1;        ///< how often a count has to be set off
    int blast = 20;       ///< in cells
    std::string text;

    std::vector<Property> properties;

    std::vector<Point> points; ///< of a path or a polygon, from the corner of its box
    std::string userType;      ///< the name of one of the layer's `types`, or empty
    /// Holds only the values that the object has been given, in the order of its type's fields.
    std::vector<UserType::Setting> settings;

    // This group ties the copy of a prefab together, and means nothing to a run.
    std::optional<Placing> placing; ///< makes a marker the frame of a copy
    /// The number that a frame shares with its members. It is 0 for other objects, and for a frame
    /// that has yet to be filled.
    int copy = 0;
    std::string source; ///< the name that a member has in the prefab

    bool operator==(const SceneObject &) const = default;
};

struct ObjectLayer
{
    std::vector<SceneObject> objects;
    bool isVisible = true; ///< hidden objects do nothing
    bool isLocked = false;
    std::vector<UserType> types;

    /// Adds an object, and returns its position. Lamps and then frames stay after all others,
    /// because the positions of those decide results, and neither light nor a prefab must.
    std::size_t add(SceneObject object);
    /// Renames an object, in the links that start at it and the references to it too.
    void rename(std::size_t index, const std::string &name);
    /// Returns null if there is no type of that name.
    const UserType *userType(const std::string &name) const;
    bool has(SceneObject::Type type) const;
    /// The gates that are still shut at a tick.
    std::vector<SceneObject> gatesAt(Tick tick) const;

    bool operator==(const ObjectLayer &) const = default;
};

} // namespace silt::cells
