#include "core/cells/design/logic_faults.h"

#include "core/cells/engine/play/wiring.h"
#include "core/io/tr.h"

namespace silt::cells {

std::vector<LogicFault> logicFaultsOf(const ObjectLayer &layer, const Study &study)
{
    using Type = SceneObject::Type;
    std::vector<LogicFault> faults;
    const auto add = [&](std::size_t index, const QString &sentence, const std::string &other) {
        faults.push_back({index, sentence.arg(QString::fromStdString(layer.objects[index].name),
                                              QString::fromStdString(other))});
    };
    for (const Wiring wiring(layer);
         const auto &[target, source, isAmbiguous] : wiring.brokenLinks()) {
        add(target,
            isAmbiguous
                ? Tr::tr("The link to “%1” is broken, as several objects are called “%2”.")
                : Tr::tr("The link to “%1” is broken, as no object called “%2” gives a signal."),
            source);
    }
    const SceneObject *player = nullptr;
    for (std::size_t index = 0; index < layer.objects.size(); ++index) {
        const SceneObject &object = layer.objects[index];
        if (object.type == Type::Probe
            && std::ranges::count(study.probes, object.subject, &Probe::name) == 0)
            add(index, Tr::tr("“%1” never comes on, as there is no probe “%2”."), object.subject);
        if (object.type == Type::Goal && !object.subject.empty()
            && std::ranges::count(study.goals, object.subject, &Goal::name) == 0)
            add(index, Tr::tr("“%1” never comes on, as there is no goal “%2”."), object.subject);
        if (object.type == Type::Player && player)
            add(index, Tr::tr("“%1” takes no part, as “%2” is the player."), player->name);
        player = object.type == Type::Player && !player ? &object : player;
    }
    return faults;
}

} // namespace silt::cells
