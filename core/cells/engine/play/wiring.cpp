#include "core/cells/engine/play/wiring.h"

#include <map>

namespace silt::cells {

Wiring::Wiring(const ObjectLayer &layer)
    : m_sources(layer.objects.size())
{
    std::multimap<std::string_view, std::size_t> outputs;
    for (std::size_t index = 0; index < layer.objects.size(); ++index) {
        if (layer.objects[index].hasOutput())
            outputs.emplace(layer.objects[index].name, index);
    }
    for (std::size_t target = 0; target < layer.objects.size(); ++target) {
        for (const std::string &name : layer.objects[target].inputs) {
            if (const std::size_t count = outputs.count(name); count == 1)
                m_sources[target].push_back(outputs.find(name)->second);
            else
                m_brokenLinks.push_back({target, name, count > 1});
        }
    }
    std::vector<bool> isMet(layer.objects.size());
    for (std::size_t index = 0; index < layer.objects.size(); ++index)
        place(index, isMet);
}

void Wiring::place(std::size_t object, std::vector<bool> &isMet)
{
    if (isMet[object])
        return;
    isMet[object] = true;
    for (const std::size_t source : m_sources[object])
        place(source, isMet);
    m_order.push_back(object);
}

} // namespace silt::cells
