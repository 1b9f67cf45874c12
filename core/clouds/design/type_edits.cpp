#include "core/clouds/design/type_edits.h"
#include "core/io/naming.h"

namespace silt::clouds {

void setRelation(WorldSetup &world, TypePair pair, const Relation &relation)
{
    if (relation == Relation())
        world.relations.erase(pair);
    else
        world.relations[pair] = relation;
}

WorldSetup withTypesAs(const WorldSetup &world, const QStringList &ids)
{
    const auto renumbered = [&](std::optional<TypeId> old) {
        const qsizetype index = old ? ids.indexOf(QString::fromStdString(world[*old].id)) : -1;
        return index >= 0 ? std::optional(static_cast<TypeId>(index)) : std::nullopt;
    };
    WorldSetup result{world.settings,
                      world.appearance,
                      {},
                      {},
                      {{}, world.objects.isVisible, world.objects.isLocked},
                      world.meshes,
                      world.sprite};
    for (const QString &text : ids) {
        const std::string id = text.toStdString();
        const auto known = std::ranges::find(world.types, id, &ParticleType::id);
        ParticleType &type =
            result.types.emplace_back(known != world.types.end() ? *known : ParticleType{id, id});
        if (type.life)
            type.life->then = renumbered(type.life->then);
    }
    for (auto [pair, relation] : world.relations) {
        const std::optional<TypeId> on = renumbered(pair.on);
        const std::optional<TypeId> from = renumbered(pair.from);
        relation.becomes = renumbered(relation.becomes);
        if (on && from)
            setRelation(result, {*on, *from}, relation);
    }
    for (SceneObject object : world.objects.list) {
        const std::optional<TypeId> type = renumbered(object.source.type);
        object.source.type = type.value_or(TypeId{});
        if (type || object.role == SceneObject::Role::Collider)
            result.objects.list.push_back(object);
    }
    return result;
}

WorldSetup withCopyOf(WorldSetup world, TypeId original)
{
    ParticleType type = world[original];
    const QString id =
        unusedId(QString::fromStdString(type.id), {}, isAmong(world.types, &ParticleType::id));
    type.id = id.toStdString();
    type.name = nameOfCopy(type.name, world.types).toStdString();
    const auto copy = static_cast<TypeId>(world.types.size());
    world.types.push_back(type);
    for (std::size_t index = 0; index < world.types.size(); ++index) {
        const auto other = static_cast<TypeId>(index);
        const TypeId model = other == copy ? original : other;
        setRelation(world, {copy, other}, world.relationOf({original, model}));
        setRelation(world, {other, copy}, world.relationOf({model, original}));
    }
    return world;
}

} // namespace silt::clouds
