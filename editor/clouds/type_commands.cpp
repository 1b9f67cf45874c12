#include "editor/clouds/type_commands.h"

#include "core/clouds/design/type_edits.h"
#include "core/clouds/design/type_json.h"
#include "core/io/naming.h"
#include "core/io/tr.h"
#include "editor/widgets/actions.h"

#include <QInputDialog>
#include <QMenu>
#include <QRegularExpression>

namespace silt::clouds {
namespace {

bool addType(CloudToolContext &context,
             const std::function<WorldSetup(const WorldSetup &)> &withOneMore)
{
    const auto index = static_cast<int>(context.world().types.size());
    if (index == maxTypes) {
        Q_EMIT context.document().announced(Tr::tr("A scene has at most %1 types.").arg(maxTypes));
        return false;
    }
    context.changeWorld(Tr::tr("Add a Type"), {},
                        [&](WorldSetup &world) { world = withOneMore(world); });
    context.document().setCurrentSubstance(SubstanceId{index});
    return true;
}

/// The new type collides with itself, as its particles would otherwise all lie in one thin layer.
WorldSetup withPlainType(WorldSetup world, const QString &name)
{
    const QString id = unusedId(name, "type", isAmong(world.types, &ParticleType::id));
    const auto type = static_cast<TypeId>(world.types.size());
    world.types.push_back(
        {.id = id.toStdString(), .name = name.toStdString(), .colour = {110, 200, 90}});
    world.relations[{type, type}].collision = 0.5;
    return world;
}

void removeType(CloudToolContext &context)
{
    Document &document = context.document();
    const auto index = static_cast<std::ptrdiff_t>(context.type());
    QStringList ids = idsOf(context.world());
    if (ids.size() == 1) {
        Q_EMIT document.announced(Tr::tr("A scene needs at least one type."));
        return;
    }
    const QString name = document.design().setup->substances()[index].name.simplified();
    context.choose(std::nullopt);
    ids.removeAt(index);
    Draft draft = document.draft();
    draft.design.setup = std::make_shared<CloudSetup>(withTypesAs(context.world(), ids));
    for (Layer &layer : draft.design.layers) {
        std::vector<ParticleGroup> groups = CloudLayer::of(*layer.content).groups;
        if (index < std::ssize(groups))
            groups.erase(groups.begin() + index);
        layer.content = std::make_shared<CloudLayer>(std::move(groups));
    }
    document.change(Tr::tr("Remove %1").arg(name), std::move(draft));
    // The run's particles use the old order of types, so they cannot be kept in this design.
    document.run().dropStoppedRun();
    Q_EMIT document.announced(
        Tr::tr("%1 is gone, with its particles, clouds and emitters. Undo brings them back.")
            .arg(name));
}

} // namespace

QList<QAction *> addTypeCommands(CloudToolContext &context, QMenu &menu,
                                 const std::function<void()> &showType)
{
    const QList<QAction *> commands{
        createAction(&menu, {"clouds.newType", Tr::tr("&New Type…"), Icon::Add},
                     [&context, &menu, showType] {
                         const QString name =
                             QInputDialog::getText(menu.parentWidget()->window(),
                                                   Tr::tr("New Type"), Tr::tr("Name:"),
                                                   QLineEdit::Normal, Tr::tr("My type"))
                                 .simplified();
                         if (!name.isEmpty() && addType(context, [&](const WorldSetup &world) {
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
                     [&context, showType] {
                         if (addType(context, [&](const WorldSetup &world) {
                                 return withCopyOf(world, context.type());
                             }))
                             showType();
                     }),
        createAction(&menu,
                     {"clouds.removeType",
                      Tr::tr("&Remove Type"),
                      Icon::Remove,
                      {},
                      Tr::tr("With its particles, clouds and emitters. This stops the run.")},
                     [&context] { removeType(context); })};
    menu.addActions(commands);
    return commands;
}

} // namespace silt::clouds
