#include "core/cells/formats/levels/linked_parts.h"

#include "core/base/assert.h"
#include "core/cells/design/cell_setup.h"
#include "core/cells/design/moved_layer.h"
#include "core/cells/formats/levels/added_objects.h"
#include "core/cells/formats/object_json.h"
#include "core/io/error.h"
#include "core/io/files.h"
#include "core/io/naming.h"

namespace silt::cells {
namespace {

QString fingerprintOfSettings(const Layer &layer)
{
    const Backdrop backdrop = layer.backdrop.value_or(Backdrop());
    Json settings = Json::list({layer.isVisible, layer.isLocked, layer.isReference, layer.isLoose,
                                layer.ownOpacity(), layer.backdrop.has_value(),
                                backdrop.side == Backdrop::Side::InFront, backdrop.parallax});
    for (const LayerGroup &group : layer.groups)
        settings.append(Json::list({group.name, group.isVisible, group.isLocked, group.opacity}));
    return fingerprintOf(settings.toText());
}

void takeSettingsOf(const Layer &part, Layer &layer)
{
    layer.isVisible = part.isVisible;
    layer.isLocked = part.isLocked;
    layer.isReference = part.isReference;
    layer.isLoose = part.isLoose;
    layer.backdrop = part.backdrop;
    layer.opacity = part.opacity;
    layer.groups = part.groups;
}

const FileLink &linkOf(const Layer &layer)
{
    SILT_ASSERT(layer.link);
    return *layer.link;
}

/// Finds the groups of the scene that stand for the groups of a fresh import, so that a new layer
/// joins its neighbours.
class GroupMatches
{
public:
    /// `own` is a layer of the scene whose settings the file has not changed.
    void add(const Layer &own, const Layer &fresh)
    {
        // The user may have put further groups around those of the file.
        const auto outer = std::ssize(own.groups) - std::ssize(fresh.groups);
        if (outer < 0)
            return;
        m_outer = {own.groups.begin(), own.groups.begin() + outer};
        for (auto end = own.groups.begin() + outer; const LayerGroup &group : fresh.groups)
            m_chains[group.id] = {own.groups.begin(), ++end};
    }

    std::vector<LayerGroup> groupsFor(const Layer &fresh) const
    {
        std::vector<LayerGroup> groups = m_outer;
        for (const LayerGroup &group : fresh.groups) {
            if (const auto known = m_chains.find(group.id); known != m_chains.end())
                groups = known->second;
            else if (groups.size() < LayerGroup::maxDepth)
                groups.push_back(group);
        }
        return groups;
    }

private:
    std::vector<LayerGroup> m_outer;
    std::map<GroupId, std::vector<LayerGroup>> m_chains; ///< each ends with the matching group
};

bool followsPartOf(const Layer &layer, const FileLink &link)
{
    return layer.link && layer.link->isSiblingOf(link);
}

struct ReloadedLayer
{
    Layer layer;
    bool isNew = false;
};

/// Returns what the linked layers become, in the file's order. The user's settings stay, unless the
/// file's have changed. A layer that the user has removed or unlinked does not come back.
std::vector<ReloadedLayer> reloadedParts(std::span<const Layer> layers, const FileLink &link,
                                         std::span<const Layer> fresh)
{
    const auto isSame = [&](const Layer &own, const Layer &part) {
        return followsPartOf(own, link) && linkOf(own).part == linkOf(part).part;
    };
    const auto hasOldSettings = [&](const Layer &part) {
        return link.parts.value(linkOf(part).part) == linkOf(part).parts.value(linkOf(part).part);
    };
    GroupMatches groups;
    for (const Layer &part : fresh) {
        for (const Layer &own : layers) {
            if (isSame(own, part) && hasOldSettings(part))
                groups.add(own, part);
        }
    }
    std::vector<ReloadedLayer> result;
    for (Layer part : fresh) {
        part.groups = groups.groupsFor(part);
        if (!link.parts.contains(linkOf(part).part))
            result.push_back({part, true});
        for (const Layer &own : layers) {
            if (!isSame(own, part))
                continue;
            Layer &layer = result.emplace_back(ReloadedLayer{own}).layer;
            if (!hasOldSettings(part))
                takeSettingsOf(part, layer);
            layer.content = movedLayer(part.content, linkOf(own).offset);
            layer.link.emplace(linkOf(part)).offset = linkOf(own).offset;
            layer.sourceLayer = part.sourceLayer;
        }
    }
    return result;
}

/// The linked layers keep their places among the user's own.
std::vector<Layer> reloadedLayers(std::span<const Layer> layers, const FileLink &link,
                                  std::span<const Layer> fresh)
{
    const std::vector<ReloadedLayer> parts = reloadedParts(layers, link, fresh);
    std::vector<Layer> result;
    auto next = parts.begin();
    const auto addNewOnes = [&] {
        for (; next != parts.end() && next->isNew; ++next)
            result.push_back(next->layer);
    };
    for (const Layer &layer : layers) {
        if (!followsPartOf(layer, link)) {
            result.push_back(layer);
            continue;
        }
        addNewOnes();
        if (linkOf(fresh.front()).parts.contains(linkOf(layer).part))
            result.push_back((next++)->layer);
        addNewOnes();
    }
    renewGroups(result);
    return result;
}

/// Objects that the file has dropped or changed go, unless the user has changed them too.
ObjectLayer reloadedObjects(const WorldSetup &world, QStringList gone, const WorldSetup &fresh)
{
    ObjectLayer added;
    for (const SceneObject &object : fresh.settings.objects.objects) {
        if (!gone.removeOne(fingerprintOfObject(object, *fresh.materials)))
            added.objects.push_back(object);
    }
    ObjectLayer objects = world.settings.objects;
    objects.types = fresh.settings.objects.types;
    std::erase_if(objects.objects, [&](const SceneObject &object) {
        return gone.removeOne(fingerprintOfObject(object, *world.materials));
    });
    // A new object that feeds a link of the scene has to keep its name, but not one that a source
    // of the scene has.
    ObjectLayer sources = objects;
    for (SceneObject &object : sources.objects)
        object.inputs.clear();
    keepNamesApart(sources, added);
    for (const SceneObject &object : added.objects)
        objects.add(object);
    if (objects.objects.size() > SceneObject::maxPerScene)
        throw Error(Tr::tr("a scene holds at most %1 objects").arg(SceneObject::maxPerScene));
    return objects;
}

} // namespace

QString fingerprintOfObject(const SceneObject &object, const MaterialTable &materials)
{
    return fingerprintOf(writeObjects({{object}}, materials).toText());
}

void linkParts(Design &imported, FileLink link, const ObjectLayer &ownObjects)
{
    const WorldSetup &world = CellSetup::of(*imported.setup).world();
    for (const SceneObject &object : world.settings.objects.objects)
        link.objects.append(fingerprintOfObject(object, *world.materials));
    for (const SceneObject &object : ownObjects.objects)
        link.objects.removeOne(fingerprintOfObject(object, *world.materials));

    QStringList parts;
    for (const Layer &layer : imported.layers) {
        parts.append(unusedName(layer.name.isEmpty() ? "-" : layer.name,
                                [&](const QString &name) { return parts.contains(name); }));
        link.parts[parts.last()] = fingerprintOfSettings(layer);
    }
    for (Layer &layer : imported.layers) {
        layer.link = link;
        layer.link->part = parts.takeFirst();
    }
}

Design withPartsReloaded(Design design, const FileLink &link, const Design &fresh)
{
    WorldSetup world = CellSetup::of(*design.setup).world();
    const WorldSetup &freshWorld = CellSetup::of(*fresh.setup).world();
    world.materials = freshWorld.materials;
    world.settings.objects = reloadedObjects(world, link.objects, freshWorld);
    design.setup = std::make_shared<CellSetup>(world);

    const bool isSource = design.sourceMap && fresh.sourceMap
                          && realPathOf(design.sourceMap->path) == realPathOf(link.path);
    design.layers = reloadedLayers(design.layers, link, fresh.layers);
    // Only one map is the scene's source, and positions in its last version now mean nothing.
    for (Layer &layer : design.layers) {
        if (followsPartOf(layer, link) != isSource)
            layer.sourceLayer.reset();
    }
    if (isSource)
        design.sourceMap = fresh.sourceMap;
    if (design.layers.empty())
        design.layers = {{Tr::tr("Layer %1").arg(1), design.setup->emptyLayer()}};
    if (std::ssize(design.layers) > Design::maxLayers)
        throw Error(Tr::tr("a scene holds at most %1 layers").arg(Design::maxLayers));
    return design;
}

} // namespace silt::cells
