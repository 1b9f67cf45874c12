#include "editor/cells/scene_commands.h"

#include "core/cells/design/cell_edit.h"
#include "core/cells/design/cell_setup.h"
#include "core/cells/formats/picture_import.h"
#include "editor/cells/generators/generator_commands.h"
#include "editor/cells/picture_choice.h"
#include "editor/cells/scenery/picture_backdrop.h"
#include "editor/cells/size_field.h"
#include "editor/document/layer_edits.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/job.h"

#include <QButtonGroup>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace silt::cells {
namespace {

/// Asks for the box that the resized scene will cover, in the present scene's coordinates.
std::optional<Box> askForFrame(QWidget *window, Size present)
{
    QDialog dialog(window);
    dialog.setWindowTitle(Tr::tr("Resize Scene"));
    auto *size = new SizeField(present);
    auto *anchors = new QButtonGroup(&dialog);
    auto *grid = new QGridLayout;
    const QString arrows = "↖↑↗←·→↙↓↘";
    for (int index = 0; index < arrows.size(); ++index) {
        auto *button = new QToolButton;
        button->setObjectName("anchor" + QString::number(index));
        button->setText(arrows[index]);
        button->setCheckable(true);
        button->setFixedSize(28, 28);
        anchors->addButton(button, index);
        grid->addWidget(button, index / 3, index % 3);
    }
    grid->setColumnStretch(3, 1);
    anchors->button(static_cast<int>(arrows.indexOf(u'↓')))->setChecked(true);
    auto *problem = new QLabel;
    problem->setWordWrap(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *form = new QFormLayout(&dialog);
    form->addRow(Tr::tr("&Size:"), size);
    form->addRow(Tr::tr("Keep in place:"), grid);
    form->addRow(problem);
    form->addRow(buttons);
    QObject::connect(size, &SizeField::changed, &dialog, [=] {
        problem->setText(size->problem().value_or(QString()));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!size->problem());
    });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const Size wanted = size->value();
    return Box{{(present.width - wanted.width) * (anchors->checkedId() % 3) / 2,
                (present.height - wanted.height) * (anchors->checkedId() / 3) / 2},
               wanted};
}

/// Returns a play that aims at, and paints, the same places in a world cut to the frame.
Take reframed(Take take, const Box &frame)
{
    for (TimedEdit &timed : take) {
        CellEdit::Action action = CellEdit::of(*timed.edit).action;
        if (Input *input = std::get_if<Input>(&action); input && input->aim) {
            input->aim = nearestStorable(*input->aim - frame.corner);
        } else if (Move *move = std::get_if<Move>(&action)) {
            for (Span &span : move->spans)
                span = Span{.y = span.y - frame.corner.y,
                            .begin = span.begin - frame.corner.x,
                            .end = span.end - frame.corner.x}
                           .clippedTo(frame.size);
            std::erase_if(move->spans, std::mem_fn(&Span::isEmpty));
        }
        timed.edit = std::make_shared<CellEdit>(std::move(action));
    }
    return take;
}

void reframe(QWidget *window, const CellToolContext &context, const QString &text, const Box &frame)
{
    Draft draft = context.document.draft();
    WorldSetup world = context.setup();
    if (frame == Box{{}, world.size})
        return;
    bool wasLinked = false;
    const auto work = [&](const Progress &progress) {
        world.size = frame.size;
        for (SceneObject &object : world.settings.objects.objects) {
            object.shift(frame.corner * -1, maxSide);
        }
        draft.design.setup = std::make_shared<CellSetup>(world);
        draft.design.study = std::make_shared<Study>(
            seenFrom(*draft.design.study,
                     {static_cast<double>(frame.corner.x), static_cast<double>(frame.corner.y)}));
        if (draft.design.solution)
            draft.design.solution = std::make_shared<Take>(reframed(*draft.design.solution, frame));
        if (std::optional<Point> &origin = draft.design.origin)
            *origin = *origin - frame.corner;
        if (std::optional<SourceMap> &map = draft.design.sourceMap)
            map->shift = map->shift - frame.corner;
        for (Layer &layer : draft.design.layers) {
            progress.report(static_cast<double>(&layer - draft.design.layers.data())
                            / static_cast<double>(draft.design.layers.size()));
            const CellLayer &cells = CellLayer::of(*layer.content);
            const auto blank = CellLayer(frame.size).withRules(cells.rules);
            const auto moved = blank->pasted(cells, Point{} - frame.corner);
            layer.content = moved ? moved : blank;
            // The link is dropped, as the next reload would move the picture back.
            wasLinked = std::exchange(layer.link, std::nullopt) || wasLinked;
        }
    };
    if (runJob(window, {Tr::tr("Resizing…"), Tr::tr("The scene could not be resized.")}, work)) {
        context.document.change(text, std::move(draft));
        // The run's cells are laid out for the old size, so they cannot be kept.
        context.document.run().dropStoppedRun();
        QStringList remarks;
        if (context.document.design().solution)
            remarks.append(Tr::tr("Check that the solution still wins."));
        if (wasLinked)
            remarks.append(Tr::tr("The layers no longer follow their files."));
        if (std::ranges::any_of(world.settings.objects.objects, [&](const SceneObject &object) {
                return (Region(object.box) & context.whole()).isEmpty();
            }))
            remarks.append(Tr::tr("Some objects now lie outside. The Inspector still has them."));
        if (!remarks.isEmpty())
            Q_EMIT context.document.announced(remarks.join(' '));
    }
}

void addReference(QWidget *window, const CellToolContext &context)
{
    const std::optional<ChosenPicture> chosen =
        askForPicture(window, Tr::tr("Add Reference Picture"), context.document);
    if (!chosen)
        return;
    const QImage &picture = chosen->picture;
    Draft draft = context.document.draft();
    const auto work = [&, file = chosen->path, world = context.setup()](const Progress &progress) {
        const QSize fitted = picture.size()
                                 .scaled(world.size.width, world.size.height, Qt::KeepAspectRatio)
                                 .expandedTo({1, 1});
        const PictureImport how{.size = {fitted.width(), fitted.height()},
                                .choices = materialsOf(Preset::Everything, *world.materials),
                                .keepsColours = true};
        draft = layers::added(draft, QFileInfo(file).completeBaseName(),
                              importPicture(picture, how, world, progress).layer);
        draft.layer().isReference = true;
        // The user means to paint over the picture, so its layer must not become the current one.
        --draft.currentLayer;
    };
    if (runJob(window, {Tr::tr("Importing…"), Tr::tr("The picture could not be imported.")}, work))
        context.document.change(Tr::tr("Add Reference Picture"), std::move(draft));
}

} // namespace

void addSceneCommands(const std::function<CellToolContext()> &context, const EditorPlaces &places)
{
    QMenu &menu = places.sceneMenu;
    QWidget *window = menu.parentWidget()->window();
    menu.addAction(createAction(&menu, {"scene.resize", Tr::tr("&Resize…")}, [=] {
        if (const std::optional<Box> frame = askForFrame(window, context().setup().size))
            reframe(window, context(), Tr::tr("Resize"), *frame);
    }));
    menu.addAction(createAction(&menu, {"scene.crop", Tr::tr("&Crop to Selection")}, [=] {
        if (const Region &selection = *context().document.selection(); selection.isEmpty())
            Q_EMIT context().document.announced(Tr::tr("Select something first."));
        else
            reframe(window, context(), Tr::tr("Crop"), selection.bounds());
    }));
    menu.addAction(createAction(&menu,
                                {.id = "scene.reference",
                                 .text = Tr::tr("Add Reference &Picture…"),
                                 .hint = Tr::tr("A layer to trace, which is never simulated.")},
                                [=] { addReference(window, context()); }));
    menu.addAction(createAction(&menu,
                                {.id = "scene.backdrop",
                                 .text = Tr::tr("Add &Backdrop Picture…"),
                                 .hint = Tr::tr("Scenery behind the world or in front of it.")},
                                [=] { addPictureBackdrop(window, context().document); }));
    menu.addSeparator();
    addGeneratorCommands([=]() -> Document & { return context().document; }, menu);
}

} // namespace silt::cells
