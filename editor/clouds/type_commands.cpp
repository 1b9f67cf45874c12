#include "editor/clouds/type_commands.h"

#include "core/clouds/design/type_edits.h"
#include "core/clouds/design/type_json.h"
#include "core/scene/tr.h"
#include "editor/widgets/actions.h"

#include "core/scene/naming.h"
#include <QInputDialog>
#include <QMenu>
#include <QRegularExpression>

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

/// It collides with itself, or its particles would all lie in one film.
WorldSetup withPlainType(WorldSetup world, const QString &name)
{
    const QString id = unusedId(name, "type", isAmong(world.types, &ParticleType::id));
    const auto type = static_cast<TypeId>(world.types.size());
    world.types.push_back(
        {.id = id.toStdString(), .name = name.toStdString(), .colour = {110, 200, 90}});
    world.relations[{type, type}].collision = 0.5;
    return world;
}

void removeType(Workbench &bench)
{
    Document &document = bench.document();
    const auto index = static_cast<std::ptrdiff_t>(bench.type());
    QStringList ids = idsOf(bench.world());
    if (ids.size() == 1) {
        Q_EMIT document.announced(Tr::tr("A scene needs at least one type."));
        return;
    }
    const QString name = document.design().setup->substances()[index].name.simplified();
    bench.choose(std::nullopt);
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
    Q_EMIT document.announced(
        Tr::tr("%1 is gone, with its particles, clouds and emitters. Undo brings them back.")
            .arg(name));
}

} // namespace

QList<QAction *> addTypeCommands(Workbench &bench, QMenu &menu,
                                 const std::function<void()> &showType)
{
    const QList<QAction *> commands{
        createAction(&menu, {"clouds.newType", Tr::tr("&New Type…"), Icon::Add},
                     [&bench, &menu, showType] {
                         const QString name =
                             QInputDialog::getText(menu.parentWidget()->window(),
                                                   Tr::tr("New Type"), Tr::tr("Name:"),
                                                   QLineEdit::Normal, Tr::tr("My type"))
                                 .simplified();
                         if (!name.isEmpty() && addType(bench, [&](const WorldSetup &world) {
                                 return withPlainType(world, name);
                             }))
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
