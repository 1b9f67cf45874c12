#include "editor/cells/tools/selection_commands.h"

#include "core/cells/design/prefabs/prefab_parts.h"
#include "core/cells/formats/clip_formats.h"
#include "core/formats/picture_file.h"
#include "core/io/error.h"
#include "editor/cells/objects/group_edits.h"
#include "editor/cells/scenery/backdrop_cells.h"
#include "editor/cells/tools/floating.h"
#include "editor/widgets/actions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>
#include <QMimeData>

namespace silt::cells {
namespace {

/// Offers a clip to other programs as a picture, or as the names of its objects, and to Silt whole.
class ClipData final : public QMimeData
{
public:
    explicit ClipData(Clip what)
        : clip(std::move(what))
    {
        QStringList names;
        for (const SceneObject &object : clip.objects.objects)
            names.append(QString::fromStdString(object.name));
        if (clip.hasCells())
            setImageData(pictureOf(clip));
        else
            setText(names.join('\n'));
    }

    Clip clip;
};

bool copy(const CellToolContext &context)
{
    const ObjectGroup group = context.chosenObjects();
    std::optional<Clip> clip =
        group.empty() ? liftSelected(context) : clipOf(context.setup(), group);
    if (!clip)
        return false;
    clip->home = context.document.serial();
    clip->prefabs = prefabsUsedBy(clip->objects, context.document.design().prefabs);
    QGuiApplication::clipboard()->setMimeData(new ClipData(*clip));
    return true;
}

void cut(const CellToolContext &context)
{
    if (!copy(context))
        return;
    if (context.chosenObjects().empty())
        eraseLifted(context, Tr::tr("Cut"));
    else
        removeChosen(context);
}

void selectAllObjects(const CellToolContext &context)
{
    if (!context.objects().isVisible)
        throw Error(Tr::tr("The objects are hidden."));
    context.options.setTool(ToolId::SelectObjects);
    context.options.chooseObjects(allObjectsOf(context.objects()));
}

void selectAll(const CellToolContext &context)
{
    if (context.options.tool() == ToolId::SelectObjects)
        selectAllObjects(context);
    else
        context.document.select(context.whole());
}

void selectNothing(const CellToolContext &context)
{
    context.document.select({});
    context.options.chooseObjects({});
}

/// Decodes the bytes itself, as Qt would offer another program's data to every installed decoder.
QImage pictureIn(const QClipboard &clipboard)
{
    for (const QString &type : pictureMimeTypes()) {
        if (const QMimeData *data = clipboard.mimeData(); data && data->hasFormat(type))
            return decodePicture(data->data(type));
    }
    return clipboard.ownsClipboard() ? clipboard.image() : QImage();
}

void paste(const CellToolContext &context)
{
    const QClipboard &clipboard = *QGuiApplication::clipboard();
    const MaterialsPointer materials = context.setup().materials;
    try {
        if (const auto *own = dynamic_cast<const ClipData *>(clipboard.mimeData()))
            context.options.setStamp(own->clip);
        else if (const QImage picture = pictureIn(clipboard); !picture.isNull())
            context.options.setStamp(context.backdrop() ? backdropClipOf(picture, materials)
                                                        : clipOf(picture, materials));
        else
            Q_EMIT context.document.announced(
                Tr::tr("The clipboard holds neither cells nor a picture."));
    } catch (const Error &error) {
        Q_EMIT context.document.announced(Tr::tr("Cannot paste: %1").arg(error.message()));
    }
}

/// Transforms the stamp if the stamp tool is chosen, or else what is selected, about its middle.
void reshape(const CellToolContext &context, const QString &text, const ClipTransform &how)
{
    if (const std::optional<Clip> &stamp = context.options.stamp();
        stamp && context.options.tool() == ToolId::Stamp)
        context.options.setStamp(how.of(*stamp));
    else if (!context.chosenObjects().empty())
        reshapeChosen(context, text, how);
    else
        transformSelected(context, text, how);
}

} // namespace

void deleteSelected(const CellToolContext &context)
{
    if (!context.chosenObjects().empty())
        removeChosen(context);
    else if (context.document.selection()->isEmpty())
        Q_EMIT context.document.announced(Tr::tr("Select something first."));
    else
        eraseSelected(context, Tr::tr("Erase"));
}

void addSelectionCommands(const std::function<CellToolContext()> &context,
                          const EditorPlaces &places)
{
    enum class Needs { Nothing, Cells, Selection, SelectionOrStamp };
    const auto add = [&](QMenu &menu, const ActionSpec &spec, Needs needs,
                         const std::function<void(const CellToolContext &)> &work) {
        menu.addAction(createAction(&menu, spec, [=] {
            const CellToolContext now = context();
            const bool hasStamp =
                needs == Needs::SelectionOrStamp && now.options.tool() == ToolId::Stamp;
            const bool hasObjects = needs != Needs::Cells && !now.chosenObjects().empty();
            try {
                if (needs != Needs::Nothing && !hasStamp && !hasObjects
                    && now.document.selection()->isEmpty())
                    throw Error(Tr::tr("Select something first."));
                work(now);
            } catch (const Error &error) {
                Q_EMIT now.document.announced(error.message());
            }
        }));
    };
    QMenu &edit = places.editMenu;
    edit.addSeparator();
    add(edit, {"edit.cut", Tr::tr("Cu&t"), {}, {Qt::CTRL | Qt::Key_X}}, Needs::Selection, cut);
    add(edit, {"edit.copy", Tr::tr("C&opy"), {}, {Qt::CTRL | Qt::Key_C}}, Needs::Selection, copy);
    add(edit, {"edit.paste", Tr::tr("&Paste"), {}, {Qt::CTRL | Qt::Key_V}}, Needs::Nothing, paste);
    add(edit,
        {"edit.erase",
         Tr::tr("&Erase Selection"),
         {},
         {Qt::SHIFT | Qt::Key_Delete},
         Tr::tr("Delete the selected cells.")},
        Needs::Cells, [](const CellToolContext &now) { eraseSelected(now, Tr::tr("Erase")); });
    add(edit, {"edit.fill", Tr::tr("&Fill Selection"), {}, {Qt::CTRL | Qt::Key_F}}, Needs::Cells,
        [](const CellToolContext &now) {
            now.paint(*now.document.selection(), Tool::Button::Primary, ToolId::Fill);
        });

    QMenu &menu = places.selectMenu;
    add(menu, {"select.all", Tr::tr("Select &All"), {}, {Qt::CTRL | Qt::Key_A}}, Needs::Nothing,
        selectAll);
    add(menu,
        {"select.allObjects", Tr::tr("Select All Objects"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_A}},
        Needs::Nothing, selectAllObjects);
    add(menu, {"select.none", Tr::tr("Select &Nothing"), {}, {Qt::CTRL | Qt::Key_D}},
        Needs::Nothing, selectNothing);
    add(menu,
        {"select.invert", Tr::tr("&Invert Selection"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_I}},
        Needs::Nothing, [](const CellToolContext &now) {
            now.document.select(now.whole() - *now.document.selection());
        });
    menu.addSeparator();
    const auto addTurn = [&](const ActionSpec &spec, Turn turn) {
        add(menu, spec, Needs::SelectionOrStamp,
            [=, text = plainTextOf(spec.text)](const CellToolContext &now) {
                reshape(now, text, {turn});
            });
    };
    addTurn({"select.flipAcross", Tr::tr("Flip &Left to Right"), {}, {Qt::SHIFT | Qt::Key_H}},
            Turn::FlipAcross);
    addTurn({"select.flipDown", Tr::tr("Flip &Top to Bottom"), {}, {Qt::SHIFT | Qt::Key_V}},
            Turn::FlipDown);
    addTurn({"select.clockwise", Tr::tr("Rotate &Clockwise"), {}, {Qt::CTRL | Qt::Key_R}},
            Turn::Clockwise);
    addTurn({"select.anticlockwise",
             Tr::tr("Rotate Anticlock&wise"),
             {},
             {Qt::CTRL | Qt::SHIFT | Qt::Key_R}},
            Turn::Anticlockwise);
    add(menu, {"select.scale", Tr::tr("&Scale…")}, Needs::SelectionOrStamp,
        [&menu](const CellToolContext &now) {
            bool isGiven = false;
            const int percent =
                QInputDialog::getInt(menu.parentWidget(), Tr::tr("Scale"),
                                     Tr::tr("New size, in percent:"), 200, 1, 1600, 25, &isGiven);
            if (isGiven)
                reshape(now, Tr::tr("Scale", "verb"), {.scale = percent / 100.0});
        });
}

} // namespace silt::cells
