#include "core/scene/prefab.h"

#include "core/io/error.h"

namespace silt {

PrefabPointer prefabCalled(std::span<const PrefabPointer> prefabs, const QString &name)
{
    const auto found = std::ranges::find(prefabs, name, &Prefab::name);
    return found != prefabs.end() ? *found : nullptr;
}

void putPrefab(std::vector<PrefabPointer> &prefabs, PrefabPointer prefab)
{
    const auto place = std::ranges::lower_bound(prefabs, prefab->name, std::less(), &Prefab::name);
    if (place != prefabs.end() && (*place)->name == prefab->name)
        *place = std::move(prefab);
    else if (prefabs.size() < Prefab::maxPerScene)
        prefabs.insert(place, std::move(prefab));
    else
        throw Error(Tr::tr("A scene holds at most %1 prefabs.").arg(Prefab::maxPerScene));
}

} // namespace silt
