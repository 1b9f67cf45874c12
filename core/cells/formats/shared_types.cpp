#include "core/cells/formats/shared_types.h"

#include "core/cells/design/material_library.h"
#include "core/cells/design/user_types.h"
#include "core/cells/formats/user_type_json.h"
#include "core/io/error.h"

namespace silt::cells {
namespace {

constexpr auto typesFormat = "silt-types";
constexpr int typesVersion = 1;

/// A name that a type has had or, if `field` is not empty, that one of its fields has had.
struct FormerName
{
    std::string type;
    std::string field;
    std::string was;

    bool operator==(const FormerName &) const = default;
};

/// Returns the item that one of `after` was: that of its name, or else one that has gone from the
/// same position and `isLike` it.
template<typename Item>
const Item *forerunnerOf(const Item &item, std::span<const Item> before,
                         std::span<const Item> after, const auto &isLike)
{
    if (const Item *namesake = itemCalled(before, item.name))
        return namesake;
    const auto index = static_cast<std::size_t>(&item - after.data());
    return index < before.size() && !itemCalled(after, before[index].name)
                   && isLike(before[index], item)
               ? &before[index]
               : nullptr;
}

bool haveFieldsInCommon(const UserType &one, const UserType &other)
{
    return one.fields.empty()
           || std::ranges::equal(one.fields, other.fields, {}, &UserType::Field::kind,
                                 &UserType::Field::kind)
           || std::ranges::any_of(one.fields, [&](const UserType::Field &field) {
                  return itemCalled(other.fields, field.name) != nullptr;
              });
}

class TypeLibrary
{
public:
    explicit TypeLibrary(const QByteArray &shared)
    {
        if (shared.isEmpty())
            return;
        const JsonNode root = JsonNode::parse(shared);
        if (root["format"].toString() != typesFormat)
            root["format"].fail(Tr::tr("expected one of: %1").arg(typesFormat));
        if (const int version = root["version"].toInt(1, INT_MAX); version > typesVersion)
            throw Error(Tr::tr("a newer Silt saved it in version %1").arg(version));
        m_types = readUserTypes(root["types"]);
        for (const JsonNode &node : listed(root, "renamed", SIZE_MAX)) {
            const std::optional<JsonNode> field = node.find("field");
            m_former.push_back({node["type"].toString().toStdString(),
                                field ? field->toString().toStdString() : std::string(),
                                node["was"].toString().toStdString()});
        }
        root.rejectUnknownKeys();
    }

    std::vector<RevisedType> revisionOf(const std::vector<UserType> &own) const
    {
        std::vector<RevisedType> revised;
        std::ranges::transform(own, std::back_inserter(revised), &RevisedType::of);
        for (const UserType &type : m_types) {
            const UserType *twin = twinAmong(own, m_types, {type.name});
            RevisedType &entry = twin ? revised[twin - own.data()] : revised.emplace_back();
            entry = {type, twin ? twin->name : std::string()};
            for (const UserType::Field &field : type.fields) {
                const UserType::Field *former =
                    twin ? twinAmong(twin->fields, type.fields, {type.name, field.name}) : nullptr;
                entry.formerFields.push_back(former ? former->name : std::string());
            }
        }
        return revised;
    }

    void put(const UserType &type, const UserType *former)
    {
        if (former && !isSameName(former->name, type.name)) {
            for (FormerName &each : m_former)
                each.type = isSameName(each.type, former->name) ? type.name : each.type;
            m_former.push_back({type.name, {}, former->name});
            remove(former->name);
        }
        for (std::size_t index = 0; former && index < type.fields.size(); ++index)
            noteRenaming(type, type.fields[index], *former);
        if (UserType *known = itemCalled(m_types, type.name))
            *known = type;
        else
            m_types.push_back(type);
    }

    void remove(const std::string &name)
    {
        std::erase_if(m_types, [&](const UserType &type) { return isSameName(type.name, name); });
        std::erase_if(m_former,
                      [&](const FormerName &each) { return isSameName(each.type, name); });
    }

    QByteArray bytes() const
    {
        if (m_types.size() > UserType::maxPerScene)
            throw Error(Tr::tr("A scene holds at most %1 types.").arg(UserType::maxPerScene));
        const auto write = [](const FormerName &name) {
            Json json = Json::object({{"type", name.type}});
            if (!name.field.empty())
                json.add("field", name.field);
            json.add("was", name.was);
            return json;
        };
        return Json::object({{"format", typesFormat},
                             {"version", typesVersion},
                             {"types", writeUserTypes(m_types)},
                             {"renamed", Json::listOf(m_former, write)}})
            .toText();
    }

private:
    /// Returns a level's own type or field that has the wanted name, or else one of its former
    /// names that none of the `shared` ones has now.
    template<typename Item>
    const Item *twinAmong(const std::vector<Item> &own, const std::vector<Item> &shared,
                          const FormerName &wanted) const
    {
        const Item *twin = itemCalled(own, wanted.field.empty() ? wanted.type : wanted.field);
        for (const auto &[type, field, was] : m_former) {
            if (!twin && isSameName(type, wanted.type) && isSameName(field, wanted.field)
                && !itemCalled(shared, was))
                twin = itemCalled(own, was);
        }
        return twin;
    }

    void noteRenaming(const UserType &type, const UserType::Field &field, const UserType &former)
    {
        const UserType::Field *old = forerunnerOf<UserType::Field>(
            field, former.fields, type.fields,
            [](const auto &one, const auto &other) { return one.kind() == other.kind(); });
        if (!old || isSameName(old->name, field.name))
            return;
        for (FormerName &each : m_former) {
            if (isSameName(each.type, type.name) && isSameName(each.field, old->name))
                each.field = field.name;
        }
        m_former.push_back({type.name, field.name, old->name});
    }

    std::vector<UserType> m_types;
    std::vector<FormerName> m_former;
};

} // namespace

ObjectLayer withSharedTypes(const ObjectLayer &layer, const QByteArray &shared)
{
    const std::vector<RevisedType> revised = TypeLibrary(shared).revisionOf(layer.types);
    if (revised.size() > UserType::maxPerScene)
        throw Error(Tr::tr("A scene holds at most %1 types.").arg(UserType::maxPerScene));
    return std::ranges::equal(revised, layer.types, {}, &RevisedType::type)
               ? layer
               : withUserTypes(layer, revised);
}

QByteArray sharedTypesAfter(const QByteArray &shared, std::span<const UserType> before,
                            std::span<const UserType> after)
{
    if (std::ranges::is_permutation(before, after))
        return shared;
    TypeLibrary library(shared);
    for (const UserType &type : after) {
        if (const UserType *former = forerunnerOf(type, before, after, haveFieldsInCommon);
            !former || *former != type)
            library.put(type, former);
    }
    for (const UserType &type : before) {
        if (!itemCalled(after, type.name))
            library.remove(type.name);
    }
    return library.bytes();
}

} // namespace silt::cells
