#include "editor/cells/objects/group_edits.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/object_layout.h"
#include "core/io/error.h"
#include "editor/cells/objects/object_edits.h"
#include "editor/widgets/actions.h"

#include <QMenu>

namespace silt::cells {
namespace {

/// Returns the way to a place beside an extent, on the same floor, and on the side that has room.
Point wayBeside(const Box &extent, bool isSingle, Size world)
{
    const int clear = std::max(extent.size.width + 4, 8);
    const int step = isSingle ? std::min(clear, 40) : clear;
    if (extent.end().x + step <= world.width)
        return {step, 0};
    const int left = std::clamp(extent.corner.x, 0, step);
    return left > 0 ? Point{-left, 0} : shiftWithin(world, extent, {8, 8});
}

/// Finds the objects of a group again, in a layer that has gained or lost some.
ObjectGroup twinsOf(const ObjectGroup &group, const ObjectLayer &before, const ObjectLayer &after)
{
    ObjectGroup twins;
    auto next = after.objects.begin();
    for (const std::size_t index : group) {
        if (index >= before.objects.size())
            break;
        const SceneObject &object = before.objects[index];
        const auto twin = std::find_if(next, after.objects.end(), [&](const SceneObject &other) {
            return other.name == object.name && other.liesLike(object);
        });
        if (twin != after.objects.end()) {
            twins.push_back(twin - after.objects.begin());
            next = twin + 1;
        }
    }
    return twins;
}

} // namespace

QString nameOfGroup(const ObjectLayer &layer, const ObjectGroup &group)
{
    return group.size() == 1 ? shownNameOf(layer.objects[group.front()])
                             : Tr::tr("%1 Objects").arg(group.size());
}

void changeChosen(const CellToolContext &context, const QString &text,
                  const std::function<void(ObjectLayer &, const ObjectGroup &)> &change,
                  const QString &subject)
{
    const ObjectGroup group = context.chosenObjects();
    if (group.empty())
        Q_EMIT context.document.announced(Tr::tr("Select some objects first."));
    if (group.empty() || !context.document.acceptsObjectChanges())
        return;
    ObjectLayer layer = context.objects();
    try {
        change(layer, group);
        context.changeObjects(text.arg(nameOfGroup(context.objects(), group)), layer, subject);
    } catch (const Error &error) {
        Q_EMIT context.document.announced(error.message());
    }
}

void nudgeChosen(const CellToolContext &context, Point step)
{
    const Point way = step * (context.values().snaps ? context.values().gridSide : 1);
    const auto shift = [&](ObjectLayer &layer, const ObjectGroup &group) {
        shiftGroup(layer, group, shiftWithin(context.setup().size, extentOf(layer, group), way));
    };
    QString subject = "nudge";
    for (const std::size_t index : context.chosenObjects())
        subject += ' ' + QString::number(index);
    changeChosen(context, Tr::tr("Move %1"), shift, subject);
}

void reshapeChosen(const CellToolContext &context, const QString &text, const ClipTransform &how)
{
    changeChosen(
        context, Tr::tr("%1: %2").arg(text, "%1"),
        [&](ObjectLayer &layer, const ObjectGroup &group) {
            if (how.scale != 1 && std::ranges::any_of(group, [&](std::size_t index) {
                    return layer.objects[index].placing.has_value();
                }))
                throw Error(Tr::tr("A copy of a prefab cannot be scaled. Detach it first."));
            const Box from = extentOf(layer, group);
            const Size size = how.sizeFor(from.size);
            turnGroup(layer, group, how.turn, from, {from.centre() - Box{{}, size}.centre(), size});
        });
}

void duplicateChosen(const CellToolContext &context)
{
    ObjectGroup copies;
    changeChosen(context, Tr::tr("Duplicate %1"),
                 [&](ObjectLayer &layer, const ObjectGroup &group) {
                     copies = duplicateGroup(layer, group,
                                             wayBeside(extentOf(layer, group), group.size() == 1,
                                                       context.setup().size));
                 });
    if (!copies.empty())
        context.options.chooseObjects(copies);
}

void removeChosen(const CellToolContext &context)
{
    std::optional<QString> remark;
    changeChosen(context, Tr::tr("Remove %1"), [&](ObjectLayer &layer, const ObjectGroup &group) {
        const QString name = nameOfGroup(layer, group);
        if (removeGroup(layer, group))
            remark = group.size() == 1 ? Tr::tr("“%1” is removed, and so are its links.").arg(name)
                                       : Tr::tr("The objects are removed, and so are their links.");
        context.options.chooseObjects({});
    });
    if (remark)
        Q_EMIT context.document.announced(*remark);
}

QMenu &addArrangeMenu(const std::function<CellToolContext()> &context, QMenu &parent)
{
    QMenu &menu = *parent.addMenu(Tr::tr("Arrange Objects"));
    const auto add = [&](const char *id, const QString &name, const QString &step,
                         const std::function<void(ObjectLayer &, const ObjectGroup &)> &change) {
        menu.addAction(createAction(&menu, {QString("arrange.") + id, name},
                                    [=] { changeChosen(context(), step, change); }));
    };
    const auto addAlignment = [&](const char *id, const QString &name, Course course,
                                  Alignment alignment) {
        add(id, name, Tr::tr("Align %1"), [=](ObjectLayer &layer, const ObjectGroup &group) {
            if (group.size() < 2)
                throw Error(Tr::tr("Select at least %1 objects first.").arg(2));
            alignGroup(layer, group, course, alignment);
        });
    };
    const auto addDistribution = [&](const char *id, const QString &name, Course course) {
        add(id, name, Tr::tr("Distribute %1"), [=](ObjectLayer &layer, const ObjectGroup &group) {
            if (group.size() < 3)
                throw Error(Tr::tr("Select at least %1 objects first.").arg(3));
            distributeGroup(layer, group, course);
        });
    };
    addAlignment("left", Tr::tr("Align Left Edges"), Course::Across, Alignment::Start);
    addAlignment("column", Tr::tr("Align Middles in a Column"), Course::Across, Alignment::Middle);
    addAlignment("right", Tr::tr("Align Right Edges"), Course::Across, Alignment::End);
    menu.addSeparator();
    addAlignment("top", Tr::tr("Align Top Edges"), Course::Down, Alignment::Start);
    addAlignment("row", Tr::tr("Align Middles in a Row"), Course::Down, Alignment::Middle);
    addAlignment("bottom", Tr::tr("Align Bottom Edges"), Course::Down, Alignment::End);
    menu.addSeparator();
    addDistribution("across", Tr::tr("Distribute Left to Right"), Course::Across);
    addDistribution("down", Tr::tr("Distribute Top to Bottom"), Course::Down);
    menu.addSeparator();
    add("snap", Tr::tr("Snap Objects to Grid"), Tr::tr("Snap %1"),
        [context](ObjectLayer &layer, const ObjectGroup &group) {
            snapGroup(layer, group, context().values().gridSide);
        });
    return menu;
}

void followObjects(const CellToolContext &context)
{
    Document &document = context.document;
    ToolOptions &options = context.options;
    options.offerUserTypes(context.objects().types);
    QObject::connect(
        &document, &Document::designChanged, &options,
        [context, known = document.design().setup]() mutable {
            const SetupPointer last = std::exchange(known, context.document.design().setup);
            if (last == known)
                return;
            const ObjectLayer &before = CellSetup::of(*last).world().settings.objects;
            const ObjectGroup &group = context.options.chosenObjects();
            if (!group.empty() && before.objects.size() != context.objects().objects.size())
                context.options.chooseObjects(twinsOf(group, before, context.objects()));
            context.options.offerUserTypes(context.objects().types);
        });
    // Whatever was selected last is what Delete, Copy and the flips mean.
    QObject::connect(&document, &Document::selectionChanged, &options, [&] {
        if (!document.selection()->isEmpty() && !options.chosenObjects().empty())
            options.chooseObjects({});
    });
}

} // namespace silt::cells
