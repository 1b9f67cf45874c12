#include "editor/clouds/type_commands.h"

#include "core/clouds/design/type_edits.h"
#include "core/clouds/design/type_json.h"
#include "core/scene/tr.h"
#include "editor/widgets/actions.h"

#include <QMenu>

namespace silt::clouds {
namespace {

bool addType(Workbench &bench, const std::function<WorldSetup(const WorldSetup &)> &withOneMore)
{
    const auto index = static_cast<int>(bench.world().types.size());
    if (index == mostTypes) {
        Q_EMIT bench.document().announced(Tr::tr("A scene has at most %1 types.").arg(mostTypes));
        return false;
    }
    bench.changeWorld(Tr::tr("Add a Type"), {},
                      [&](WorldSetup &world) { world = withOneMore(world); });
    bench.document().setCurrentSubstance(SubstanceId{index});
    return true;
}

WorldSetup withPlainType(WorldSetup world)
{
    int number = 1;
    while (idsOf(world).contains("type" + QString::number(number)))
        ++number;
    world.types.push_back(
        {"type" + std::to_string(number), Tr::tr("Type %1").arg(number).toStdString()});
    return world;
}

void removeType(const Workbench &bench)
{
    Document &document = bench.document();
    const auto index = static_cast<std::ptrdiff_t>(bench.type());
    QStringList ids = idsOf(bench.world());
    if (ids.size() == 1) {
        Q_EMIT document.announced(Tr::tr("A scene needs at least one type."));
        return;
    }
    const QString name = document.design().setup->substances()[index].name.simplified();
    ids.removeAt(index);
    Draft draft = document.draft();
    draft.design.setup = std::make_shared<CloudSetup>(withTypesAs(bench.world(), ids));
    for (Layer &layer : draft.design.layers) {
        std::vector<Swarm> swarms = CloudLayer::of(*layer.content).swarms;
        if (index < std::ssize(swarms))
            swarms.erase(swarms.begin() + index);
        layer.content = std::make_shared<CloudLayer>(std::move(swarms));
    }
    document.change(Tr::tr("Remove %1").arg(name), std::move(draft));
    // The run's particles go by the old order of types, so they cannot be kept in this design.
    document.dropLeftover();
}

} // namespace

QList<QAction *> addTypeCommands(Workbench &bench, QMenu &menu,
                                 const std::function<void()> &showType)
{
    const QList<QAction *> commands{
        createAction(&menu, {"clouds.newType", Tr::tr("&New Type"), Icon::Add},
                     [&bench, showType] {
                         if (addType(bench, withPlainType))
                             showType();
                     }),
        createAction(&menu,
                     {"clouds.copyType",
                      Tr::tr("&Duplicate Type"),
                      Icon::Duplicate,
                      {},
                      Tr::tr("With copies of its interactions.")},
                     [&bench, showType] {
                         if (addType(bench, [&](const WorldSetup &world) {
                                 return withCopyOf(world, bench.type());
                             }))
                             showType();
                     }),
        createAction(&menu,
                     {"clouds.removeType",
                      Tr::tr("&Remove Type"),
                      Icon::Remove,
                      {},
                      Tr::tr("With its particles, clouds and emitters. This stops the run.")},
                     [&bench] { removeType(bench); })};
    menu.addActions(commands);
    return commands;
}

} // namespace silt::clouds
