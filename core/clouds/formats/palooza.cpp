#include "core/clouds/formats/palooza.h"

#include "core/base/maths.h"
#include "core/clouds/design/json_fields.h"
#include "core/clouds/design/type_edits.h"
#include "core/io/files.h"

#include <QFileInfo>
#include <glm/gtc/type_precision.hpp>

namespace silt::clouds {
namespace {

constexpr int substeps = 30;
constexpr double substepsASecond = 2700;
/// Palooza's surface lies where its field has this value.
constexpr double surfaceLevel = 0.02;
constexpr Range anything{-1e15, 1e15};

template<typename Value>
Value valueOf(const JsonNode &node, const char *key, Range range, std::optional<Value> usual = {})
{
    const FieldReader field(node, {});
    if (!usual)
        field.require(key);
    Value value = usual.value_or(Value());
    field(key, value, range);
    return value;
}

bool isOn(const JsonNode &node, const char *key)
{
    return valueOf<double>(node, key, anything, 0) == 1;
}

Rgb toRgb(glm::dvec3 colour)
{
    const glm::u8vec3 bytes = glm::round(glm::clamp(colour, 0.0, 1.0) * 255.0);
    return {bytes.r, bytes.g, bytes.b};
}

class Converter
{
public:
    Converter(const JsonNode &root, Warnings &warnings)
        : m_entries(root["particles"].items(1, maxTypes))
        , m_warnings(warnings)
    {
        for (const auto &[key, value] : root.members()) {
            if (!QStringList{"bounds", "particles", "sphere", "plane"}.contains(key))
                warnings.append(Tr::tr("The key “%1” is left out.").arg(key));
        }
        const double damping =
            valueOf<double>(root["bounds"], "damping", {0, 100}, 0.01) / 100 * substepsASecond;
        for (const JsonNode &entry : m_entries)
            addType(entry, damping);
        readBounds(root["bounds"]);
        for (std::size_t index = 0; index < m_entries.size(); ++index) {
            addField(m_entries[index], root["bounds"], m_world.types[index]);
            addCloud(static_cast<TypeId>(index));
            addContacts(static_cast<TypeId>(index));
            for (const JsonNode &force : m_entries[index]["receivedForces"].items())
                addForce(static_cast<TypeId>(index), force);
        }
        addColliders(root);
        warnings.removeDuplicates();
    }

    const WorldSetup &world() const { return m_world; }

private:
    void warn(const ParticleType &type, const QString &text)
    {
        m_warnings.append(QString::fromStdString(type.id) + ": " + text);
    }

    void addType(const JsonNode &entry, double damping)
    {
        const std::string id = "type" + std::to_string(m_world.types.size());
        const auto colour = valueOf<glm::dvec3>(entry, "particleColor", anything);
        const auto radiusOf = [&](const char *key) {
            return std::max(valueOf<double>(entry, key, {0, limits::radius.highest}),
                            limits::radius.lowest);
        };
        ParticleType &type = m_world.types.emplace_back(
            ParticleType{.id = id,
                         .name = id,
                         .mass = valueOf<double>(entry, "particleMass", limits::mass),
                         .radius = radiusOf("particleRadius"),
                         .collisionRadius = radiusOf("collRadius"),
                         .colour = toRgb(colour),
                         .force = valueOf<glm::dvec3>(entry, "externalForces", limits::strength),
                         .damping = damping,
                         .bounce = 1,
                         .isPinned = isOn(entry, "pinned")});
        const int shader = valueOf<int>(entry, "shaderType", {0, 1e9});
        type.look = shader <= 2 ? static_cast<Look>(shader) : Look::Cel;
        if (shader > 2)
            warn(type, Tr::tr("There is no shader %1, so it is cel-shaded.").arg(shader));
        const auto added = valueOf<glm::dvec3>(entry, "velocityColor", anything, glm::dvec3());
        if (const double maximum = std::max({added.r, added.g, added.b}); maximum > 0)
            type.speedColour = {toRgb(colour + added / maximum),
                                std::clamp(1 / std::sqrt(maximum), limits::maxSpeed.lowest,
                                           limits::maxSpeed.highest)};
        // Palooza's fire ignores its own colour.
        if (type.look == Look::Fire) {
            type.look = Look::Unlit;
            type.colour = {255, 255, 0};
            type.heightColour = {{255, 0, 0}, -6, 4};
            type.speedColour.reset();
        }
    }

    void addField(const JsonNode &entry, const JsonNode &bounds, ParticleType &type) const
    {
        const auto weightOf = [this](double value) {
            return std::min(value * m_world.appearance.level / surfaceLevel,
                            limits::weight.highest);
        };
        const double range = 2 * type.radius;
        type.fieldWeight =
            weightOf(m_world.appearance.evensDensity ? range * range * range * range : 1.5 * range);
        const auto factor = valueOf<double>(entry, "particleAveragingFactor", anything, 0);
        if (factor <= 0)
            return;
        // Palooza counts each pair in both orders, and limits the square of its distance.
        const auto square = valueOf<double>(entry, "particleAveragingDist", anything, 0);
        type.averaging = {
            weightOf(2 * factor),
            square > 0 ? std::optional(std::clamp(std::sqrt(square), limits::radius.lowest,
                                                  limits::radius.highest))
                       : std::nullopt,
            valueOf<double>(bounds, "marchingSize", limits::radius),
            std::clamp(valueOf<double>(entry, "particleAveragingBrightness", anything, 1),
                       limits::factor.lowest, limits::factor.highest)};
    }

    void readBounds(const JsonNode &bounds)
    {
        const auto cell = valueOf<double>(bounds, "marchingSize", limits::radius);
        const glm::dvec3 inside = valueOf<glm::dvec3>(bounds, "marchingCount", {1, 1e6}) * cell
                                  - 2 * valueOf<double>(bounds, "physicsBuffer", limits::place);
        if (std::min({inside.x, inside.y, inside.z}) <= 0)
            bounds["physicsBuffer"].fail(Tr::tr("it leaves no room inside the grid"));
        // Palooza's container stops a particle's centre, whereas Silt's stops its surface.
        const double margin =
            !isOn(bounds, "inSphere")
                ? 0
                : 2
                      * std::ranges::min(m_world.types, {}, &ParticleType::collisionRadius)
                            .collisionRadius;
        m_world.settings = {
            .size = glm::clamp(inside + margin, limits::room.lowest, limits::room.highest),
            .walls = isOn(bounds, "noTop") ? Walls::OpenTop : Walls::Closed,
            .friction = 0,
            .gravity = 0,
            .pace = ticksPerSecond * substeps / substepsASecond,
            .substeps = substeps,
            .maxSpeed = 0.1 * substepsASecond,
            .softening = 0.0707,
            .compartments = 4,
            .averagesContacts = true,
            .hasThinWalls = true};
        m_world.appearance = {
            .cell = std::max(cell / 2, limits::radius.lowest),
            .evensDensity = isOn(bounds, "useDensity"),
            .pixel = 4,
            .background = toRgb(valueOf<glm::dvec3>(bounds, "bg", anything, glm::dvec3(0.25)))};
        if (const glm::dvec3 size = m_world.settings.size; isOn(bounds, "inSphere"))
            addCollider(Tr::tr("Container"), Shape::Sphere, {},
                        glm::dvec3(std::min({size.x, size.y, size.z})))
                .isContainer = true;
    }

    void addCloud(TypeId type)
    {
        const JsonNode &entry = m_entries[indexOf(type)];
        const int wanted = valueOf<int>(entry, "count", limits::count);
        const int side = qRound(power(std::max<double>(wanted, 0.001), 1.0 / 3));
        const int count = side * side * side;
        if (count != wanted)
            warn(m_world[type], Tr::tr("A count of %1 makes %2 particles, as in the original.")
                                    .arg(wanted)
                                    .arg(count));
        if (count == 0)
            return;
        const glm::dvec3 half = glm::abs(valueOf<glm::dvec3>(entry, "spawnExtents", limits::place));
        const glm::dvec3 middle = valueOf<glm::dvec3>(entry, "spawnPos", limits::place)
                                  - half / static_cast<double>(side);
        m_world.objects.list.push_back(
            {.name = m_world[type].id,
             .pose = {glm::clamp(middle, limits::place.lowest, limits::place.highest)},
             .size = count > 1 ? 2.0 * half : glm::dvec3(),
             .source = {type,
                        valueOf<glm::dvec3>(entry, "velocity", limits::velocity, glm::dvec3())},
             .count = count,
             .hasEqualRows = true,
             .jitter = 0.02});
    }

    /// Calls `change(relation, item)` with each item of a list that has one for each type.
    void forEachRelation(TypeId on, const JsonNode &list,
                         const std::function<void(Relation &, const JsonNode &)> &change)
    {
        const std::vector<JsonNode> items = list.items();
        if (items.size() != m_entries.size())
            warn(m_world[on], Tr::tr("A list has %1 entries for %2 types. Extra ones are left out, "
                                     "and missing ones do nothing.")
                                  .arg(items.size())
                                  .arg(m_entries.size()));
        for (std::size_t index = 0; index < std::min(items.size(), m_entries.size()); ++index) {
            const TypePair pair{on, static_cast<TypeId>(index)};
            Relation relation = m_world.relationOf(pair);
            change(relation, items[index]);
            setRelation(m_world, pair, relation);
        }
    }

    void addContacts(TypeId on)
    {
        // Palooza undoes a thirtieth of the mean overlap in each substep, and a collision of 1 an
        // eighth.
        constexpr double firmness = 8.0 / 30;
        const JsonNode &entry = m_entries[indexOf(on)];
        for (std::size_t from = 0; from < m_entries.size() && isOn(entry, "partColl"); ++from)
            setRelation(m_world, {on, static_cast<TypeId>(from)}, {.collision = firmness});
        forEachRelation(
            on, entry["transformations"], [&](Relation &relation, const JsonNode &item) {
                if (const std::size_t target = item.toInt(0, INT_MAX); target >= m_entries.size())
                    warn(m_world[on],
                         Tr::tr("It cannot become type%1, which does not exist.").arg(target));
                else if (target != indexOf(on))
                    relation.becomes = static_cast<TypeId>(target);
            });
    }

    void addForce(TypeId on, const JsonNode &node)
    {
        constexpr std::array<Spelling<Law>, 4> laws{{{Law::InverseSquare, "r2"},
                                                     {Law::InverseFourth, "r4"},
                                                     {Law::Swirl, "cross"},
                                                     {Law::Plume, "fireforce"}}};
        const Law law = node["law"].toEnum(laws);
        // This range takes in a whole compartment.
        const std::optional<double> range =
            isOn(node, "localized")
                ? std::optional(std::clamp(glm::length(m_world.settings.size) / 4,
                                           limits::radius.lowest, limits::radius.highest))
                : std::nullopt;
        forEachRelation(on, node["strengths"], [&](Relation &relation, const JsonNode &item) {
            // Palooza's swirl multiplies the moves of a substep, whereas Silt's multiplies the
            // velocities.
            const double strength = item.toNumber(-1e12, 1e12)
                                    / (law == Law::Swirl ? substepsASecond * substepsASecond : 1);
            if (strength == 0)
                return;
            if (relation[law].strength != 0 && relation[law].range != range)
                warn(m_world[on],
                     Tr::tr("Two forces of one law are joined, with the range of the last."));
            relation[law] = {
                std::clamp(relation[law].strength + strength, anything.lowest, anything.highest),
                range};
        });
    }

    SceneObject &addCollider(const QString &name, Shape shape, const Pose &pose, glm::dvec3 size)
    {
        return m_world.objects.list.emplace_back(SceneObject{.role = SceneObject::Role::Collider,
                                                             .name = name.toStdString(),
                                                             .shape = shape,
                                                             .pose = pose,
                                                             .size = size,
                                                             .friction = 0});
    }

    void addColliders(const JsonNode &root)
    {
        if (const std::optional<JsonNode> sphere = root.find("sphere")) {
            addCollider(Tr::tr("Sphere"), Shape::Sphere,
                        {valueOf<glm::dvec3>(*sphere, "origin", limits::place)},
                        glm::dvec3(2 * valueOf<double>(*sphere, "radius", limits::radius)));
            m_warnings.append(
                Tr::tr("There is one sphere, at its origin, rather than three at random."));
        }
        if (const std::optional<JsonNode> plane = root.find("plane")) {
            const auto normal = valueOf<glm::dvec3>(*plane, "normal", anything);
            const glm::dvec3 angles(
                0, arcTangent(normal.z, -normal.x),
                arcTangent(glm::length(glm::dvec2(normal.x, normal.z)), normal.y));
            addCollider(Tr::tr("Plane"), Shape::Plane,
                        {valueOf<glm::dvec3>(*plane, "point", limits::place), angles},
                        m_world.settings.size)
                .friction = valueOf<double>(*plane, "friction", limits::friction, 0);
        }
    }

    std::vector<JsonNode> m_entries;
    Warnings &m_warnings;
    WorldSetup m_world;
};

} // namespace

bool isPaloozaScene(const QString &path)
{
    constexpr qint64 largest = 1 << 20;
    const QFileInfo file(path);
    if (file.suffix().toLower() != "json" || file.size() > largest)
        return false;
    QByteArray bytes;
    try {
        bytes = readFile(path);
        const JsonNode root = JsonNode::parse(bytes);
        return !root.find("format") && (root.find("bounds") || root.find("particles"));
    } catch (const Error &) {
        // Accept a broken scene too, so that the error says where it is broken rather than that it
        // is not a picture.
        return bytes.contains("\"marchingSize\"");
    }
}

WorldSetup readPalooza(const QByteArray &bytes, Warnings &warnings)
{
    return Converter(JsonNode::parse(bytes), warnings).world();
}

} // namespace silt::clouds
