#include "core/cells/formats/levels/tiled/game_properties.h"

#include "core/cells/design/material_library.h"
#include "core/cells/design/property_reader.h"
#include "core/cells/design/property_writer.h"
#include "core/cells/formats/object_json.h"
#include "core/io/error.h"

namespace silt::cells {
namespace {

constexpr auto gameTypeKey = "silt.type";
constexpr auto levelPrefix = "silt.level.";

/// Lists values of each type that a setting can have. A part of one is named like `tools.0.amount`.
struct SettingLister
{
    template<typename Owner>
    void addAll(const QString &prefix, const Owner &owner)
    {
        forEachProperty<Owner>([&](auto member, const Property<Owner> &property) {
            if (property.applies(owner))
                add(prefix + property.key, owner.*member);
        });
    }

    template<typename Value>
    void add(const QString &name, const Value &value)
    {
        if constexpr (std::is_enum_v<Value>) {
            list.push_back({name, spell(choicesOf(value).spellings, value)});
        } else if constexpr (std::same_as<Value, bool>) {
            list.push_back({name, value ? "true" : "false", "bool"});
        } else if constexpr (std::same_as<Value, int>) {
            list.push_back(TypedProperty::whole(name, value));
        } else if constexpr (std::same_as<Value, double>) {
            list.push_back(TypedProperty::real(name, value));
        } else if constexpr (std::same_as<Value, std::string>) {
            list.push_back({name, QString::fromStdString(value)});
        } else if constexpr (std::same_as<Value, SpriteSheet>) {
            const Json json = PropertyWriter(*builtInMaterials()).of(value);
            list.push_back({name, QString::fromUtf8(json.toText()).simplified()});
        } else if constexpr (Compound<Value>) {
            addAll(name + '.', value);
        } else if constexpr (requires { value.has_value(); }) {
            if (value)
                add(name, *value);
        } else {
            for (int index = 0; const auto &item : value)
                add(name + '.' + QString::number(index++), item);
        }
    }

    std::vector<TypedProperty> list;
};

/// Does the reverse, and leaves alone a value that has no property.
struct SettingTaker
{
    template<typename Owner>
    void takeAll(const QString &prefix, Owner &owner)
    {
        forEachProperty<Owner>([&](auto member, const Property<Owner> &property) {
            if (const QString name = prefix + property.key; property.applies(owner) && has(name))
                take(name, owner.*member, property.limits);
        });
    }

    bool has(const QString &name) const
    {
        const auto part = std::as_const(properties).lowerBound(name + '.');
        return properties.contains(name)
               || (part != properties.cend() && part.key().startsWith(name + '.'));
    }

    template<typename Value>
    void take(const QString &name, Value &value, const Limits &limits)
    {
        if constexpr (std::is_enum_v<Value>) {
            const auto spellings = choicesOf(value).spellings;
            value = spellings[takeChoice(name, textsOf(spellings))].value;
        } else if constexpr (std::same_as<Value, bool>) {
            value = takeChoice(name, {"false", "true"}) == 1;
        } else if constexpr (std::is_arithmetic_v<Value>) {
            takeNumber(node, properties, qPrintable(name), value, limits.lowest, limits.highest);
        } else if constexpr (std::same_as<Value, std::string>) {
            value = properties.take(name).toStdString();
        } else if constexpr (std::same_as<Value, SpriteSheet>) {
            takeSprite(name, value);
        } else if constexpr (Compound<Value>) {
            takeAll(name + '.', value);
        } else if constexpr (requires { value.has_value(); }) {
            take(name, value.emplace(), limits);
        } else {
            for (std::size_t index = 0; index < Value::value_type::maxCount; ++index) {
                if (const QString item = name + '.' + QString::number(index); has(item))
                    take(item, value.emplace_back(), limits);
            }
        }
    }

    qsizetype takeChoice(const QString &name, const QStringList &words)
    {
        const qsizetype index = words.indexOf(properties.take(name).trimmed().toLower());
        if (index < 0)
            node.fail(Tr::tr("its property “%1” has to be one of: %2").arg(name, words.join(", ")));
        return index;
    }

    void takeSprite(const QString &name, SpriteSheet &sprite)
    {
        try {
            PropertyReader(MaterialIds(builtInMaterials()->materials()))
                .readAll(JsonNode::parse(properties.take(name).toUtf8()), sprite);
            if (sprite.frameSize().area() == 0)
                throw Error(Tr::tr("it has fewer pixels than frames"));
        } catch (const Error &error) {
            node.fail(name + ": " + error.message());
        }
    }

    const XmlNode &node;
    TiledProperties &properties;
};

/// Turns a material's name into its id, which may be that of a new stand-in.
MaterialId resolveMaterial(const XmlNode &node, std::string &material, StandIns &materials,
                           QStringList &warnings)
{
    const QString name = QString::fromStdString(material);
    if (name.isEmpty())
        node.fail(Tr::tr("a tool that paints, throws or sprays needs a material"));
    if (!materials.knows(name))
        warnings.append(Tr::tr("There is no material “%1”, so it has a stand-in.").arg(name));
    const MaterialId id = materials.provideNamed(name, Phase::Powder, {255, 0, 255});
    material = materials.idOf(id).toStdString();
    return id;
}

} // namespace

bool isGameObject(SceneObject::Type type)
{
    return type >= SceneObject::Type::Player && type <= SceneObject::Type::Lose;
}

std::optional<SceneObject::Type> gameTypeOf(const TiledProperties &properties)
{
    for (const auto &[type, word] : objectTypeSpellings) {
        if (isGameObject(type) && properties.value(gameTypeKey) == word)
            return type;
    }
    return std::nullopt;
}

std::vector<TypedProperty> gamePropertiesOf(const SceneObject &object)
{
    SettingLister lister;
    if (isGameObject(object.type))
        lister.list.push_back({gameTypeKey, spell(objectTypeSpellings, object.type)});
    lister.addAll({}, object);
    return lister.list;
}

bool isGameSetting(const SceneObject &object, const QString &name)
{
    bool isSetting = name == gameTypeKey;
    forEachProperty<SceneObject>([&](auto, const Property<SceneObject> &property) {
        isSetting =
            isSetting || (property.applies(object) && name.section('.', 0, 0) == property.key);
    });
    return isSetting;
}

void takeGameSettings(const XmlNode &node, TiledProperties &properties, StandIns &materials,
                      QStringList &warnings, SceneObject &object)
{
    if (isGameObject(object.type))
        properties.remove(gameTypeKey);
    SettingTaker{node, properties}.takeAll({}, object);
    if (object.isActor()
        && std::max(object.box.size.width, object.box.size.height) > SceneObject::maxActorSide)
        node.fail(Tr::tr("a player or a creature has at most %1 cells a side")
                      .arg(SceneObject::maxActorSide));
    for (PlayerTool &tool : object.tools) {
        if (tool.kind == PlayerTool::Kind::Dig)
            continue;
        const MaterialId id = resolveMaterial(node, tool.material, materials, warnings);
        if ((*materials.table())[id].phase == Phase::Fixed)
            node.fail(Tr::tr("only a powder, a liquid or a gas can be thrown or sprayed"));
    }
}

std::vector<TypedProperty> levelPropertiesOf(const LevelSettings &level)
{
    SettingLister lister;
    if (level != LevelSettings())
        lister.addAll(levelPrefix, level);
    return lister.list;
}

LevelSettings takeLevel(const XmlNode &map, TiledProperties &properties, StandIns &materials,
                        QStringList &warnings)
{
    LevelSettings level;
    SettingTaker{map, properties}.takeAll(levelPrefix, level);
    if (!level.puzzle)
        return level;
    for (Allowance &allowance : level.puzzle->allowances) {
        if (allowance.tool == Allowance::Tool::Paint || !allowance.material.empty())
            resolveMaterial(map, allowance.material, materials, warnings);
    }
    return level;
}

} // namespace silt::cells
