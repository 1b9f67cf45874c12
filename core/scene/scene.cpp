#include "core/scene/scene.h"

namespace silt {

bool Design::shows(const Layer &layer) const
{
    return layer.isSolo || (layer.isVisible && std::ranges::none_of(layers, &Layer::isSolo));
}

std::vector<ContentPointer> Design::visibleContents() const
{
    std::vector<ContentPointer> contents;
    for (const Layer &layer : layers) {
        if (shows(layer) && !layer.isReference)
            contents.push_back(layer.content);
    }
    return contents;
}

SnapshotPointer Design::compose() const
{
    return setup->createComposer(seed)->compose(visibleContents());
}

SnapshotPointer Scene::world() const
{
    return run && run->state ? run->state : design.compose();
}

} // namespace silt
