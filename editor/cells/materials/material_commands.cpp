#include "editor/cells/materials/material_commands.h"

#include "core/cells/design/cell_layer.h"
#include "core/cells/design/material_edits.h"
#include "core/cells/design/material_library.h"
#include "core/cells/formats/pattern_import.h"
#include "core/io/error.h"
#include "core/io/file_writer.h"
#include "core/io/translation.h"
#include "editor/cells/picture_choice.h"
#include "editor/cells/scenery/backdrop_cells.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/job.h"
#include "editor/widgets/messages.h"

#include <QInputDialog>

namespace silt::cells {
namespace {

SetupPointer setupWith(const Document &document, MaterialsPointer materials)
{
    WorldSetup world = CellSetup::of(*document.design().setup).world();
    world.materials = std::move(materials);
    return std::make_shared<CellSetup>(world);
}

QString nameOf(const Document &document, MaterialId id)
{
    return document.design().setup->substances()[indexOf(id)].name.simplified();
}

/// Returns a material's name with the lowest number that no other has.
QString nextNameAfter(const Document &document, MaterialId id)
{
    const auto substances = document.design().setup->substances();
    for (int number = 2;; ++number) {
        QString name = nameOf(document, id) + ' ' + QString::number(number);
        if (std::ranges::count(substances, name, &Substance::name) == 0)
            return name;
    }
}

/// Throws `Error` if an object or the puzzle names a material.
void checkIsUnused(const Settings &settings, const std::string &id)
{
    for (const SceneObject &object : settings.objects.objects) {
        if (object.material == id
            || std::ranges::count(object.tools, id, &PlayerTool::material) > 0)
            throw Error(
                Tr::tr("The object “%1” uses it.").arg(QString::fromStdString(object.name)));
    }
    if (const std::optional<Puzzle> &puzzle = settings.level.puzzle;
        puzzle && std::ranges::count(puzzle->allowances, id, &Allowance::material) > 0)
        throw Error(Tr::tr("The puzzle allows it. Change that in the Scene dock first."));
}

/// Throws `Error` if a tool would throw a fixed solid, since such a scene would not open.
void checkToolsSuit(const Document &document, const MaterialTable &materials)
{
    for (const SceneObject &object :
         CellSetup::of(*document.design().setup).world().settings.objects.objects) {
        for (const PlayerTool &tool : object.tools) {
            if (const std::optional<MaterialId> id = materials.find(tool.material);
                tool.kind != PlayerTool::Kind::Dig && id && *id != MaterialId::Empty
                && materials[*id].phase == Phase::Fixed)
                throw Error(Tr::tr("%1 cannot be fixed, as a tool of “%2” throws or sprays it.")
                                .arg(materialText(materials[*id].name),
                                     QString::fromStdString(object.name)));
        }
    }
}

QString libraryFilter()
{
    return Tr::tr("Libraries of materials (*.json)");
}

} // namespace

const MaterialTable &materialsOf(const Document &document)
{
    return CellSetup::of(*document.design().setup).materials();
}

std::optional<MaterialId> currentMaterialOf(const Document &document)
{
    const MaterialId id = CellSetup::materialOf(document.currentSubstance());
    return id != MaterialId::Empty && materialsOf(document).contains(id) ? std::optional(id)
                                                                         : std::nullopt;
}

void changeMaterials(Document &document, const QString &text, MaterialsPointer materials,
                     const QString &subject)
{
    checkToolsSuit(document, *materials);
    if (*materials != materialsOf(document))
        document.changeSetup(text, setupWith(document, std::move(materials)), subject);
}

bool addMaterial(QWidget *window, Document &document, Origin origin)
{
    const MaterialId model = currentMaterialOf(document).value_or(MaterialId::Empty);
    const bool isBlank = origin == Origin::Blank || model == MaterialId::Empty;
    const QString suggestion = isBlank ? Tr::tr("My material") : nextNameAfter(document, model);
    const QString name = QInputDialog::getText(window, Tr::tr("New Material"), Tr::tr("Name:"),
                                               QLineEdit::Normal, suggestion)
                             .simplified();
    if (name.isEmpty())
        return false;
    try {
        const MaterialTable &table = materialsOf(document);
        const auto derive = origin == Origin::Heir ? withHeir : withDuplicate;
        changeMaterials(document, Tr::tr("Add %1").arg(name),
                        isBlank ? withNew(table, name) : derive(table, model, name));
    } catch (const Error &error) {
        showFailure(window, Tr::tr("The material could not be added."), error.message());
        return false;
    }
    document.setCurrentSubstance(
        static_cast<SubstanceId>(materialsOf(document).materials().size()));
    return true;
}

void removeMaterial(QWidget *window, Document &document)
{
    const std::optional<MaterialId> id = currentMaterialOf(document);
    if (!id)
        return;
    Draft draft = document.draft();
    const auto work = [&](const Progress &progress) {
        checkIsUnused(CellSetup::of(*draft.design.setup).world().settings,
                      materialsOf(document)[*id].id);
        draft.design.setup = setupWith(document, without(materialsOf(document), *id));
        const auto other = static_cast<MaterialId>(indexOf(*id) == 1 ? 2 : 1);
        for (Layer &layer : draft.design.layers) {
            if (layer.copied)
                CellLayer::of(*layer.content).forEachInk([&](Point, MaterialId ink) {
                    if (ink == id)
                        throw Error(
                            Tr::tr("A copy of a prefab on the layer “%1” has it.").arg(layer.name));
                });
            if (!layer.isInWorld() && !layer.content->hasRules()
                && materialsOf(document).contains(other))
                layer.content = withTintsMoved(CellLayer::of(*layer.content), *id, other);
            layer.content = CellLayer::of(*layer.content).without(*id);
        }
        progress.report(1);
    };
    if (runJob(window,
               {Tr::tr("Removing the material…"), Tr::tr("The material could not be removed.")},
               work)) {
        document.change(Tr::tr("Remove %1").arg(nameOf(document, *id)), std::move(draft));
        // The run's cells use the old material ids, so they cannot be kept in this design.
        document.run().dropStoppedRun();
    }
}

void chooseMaterialPicture(QWidget *window, Document &document)
{
    const std::optional<MaterialId> id = currentMaterialOf(document);
    const std::optional<ChosenPicture> chosen =
        id ? askForPicture(window, Tr::tr("Choose a Picture"), document) : std::nullopt;
    if (!id || !chosen)
        return;
    ImportedPattern imported;
    MaterialsPointer materials;
    const auto work = [&, edited = *id, &source = *chosen](const Progress &progress) {
        imported = withErrorContext(source.path, [&] { return importPattern(source.picture); });
        Material material = materialsOf(document)[edited];
        material.pattern = imported.pattern;
        material.colours = imported.colours;
        materials = withChanged(materialsOf(document), edited, material);
        progress.report(1);
    };
    if (!runJob(window, {Tr::tr("Importing…"), Tr::tr("The picture could not be imported.")}, work))
        return;
    changeMaterials(document, Tr::tr("Give %1 a Picture").arg(nameOf(document, *id)), materials);
    QStringList remarks;
    if (const Size size = imported.pattern.size(); imported.isScaled)
        remarks.append(
            Tr::tr("The picture was scaled down to %1×%2.").arg(size.width).arg(size.height));
    if (imported.hasLostColours)
        remarks.append(
            Tr::tr("The picture's colours were reduced to %1.").arg(imported.colours.size()));
    if (!remarks.isEmpty())
        Q_EMIT document.announced(remarks.join(' '));
}

void importLibrary(QWidget *window, Document &document)
{
    const std::optional<QString> path =
        askToOpen(window, Tr::tr("Import Library"), libraryFilter());
    const InputScope scope(&document.file().inputs());
    MaterialsPointer materials;
    const auto read = [&](const Progress &) {
        materials = withLibrary(materialsOf(document), path.value_or(QString()));
        checkToolsSuit(document, *materials);
    };
    if (!path
        || !runJob(window, {Tr::tr("Importing…"), Tr::tr("The library could not be imported.")},
                   read))
        return;
    const auto added =
        static_cast<int>(materials->materials().size() - materialsOf(document).materials().size());
    const bool isNews = *materials != materialsOf(document);
    changeMaterials(document, Tr::tr("Import Library"), std::move(materials));
    if (added > 0)
        document.setCurrentSubstance(
            static_cast<SubstanceId>(materialsOf(document).materials().size()));
    Q_EMIT document.announced(
        isNews ? Tr::tr("The library is in, with %n new material(s).", nullptr, added)
               : Tr::tr("The scene has all of that library already."));
}

void exportLibrary(QWidget *window, Document &document)
{
    const std::optional<QString> path =
        askToSave(window, Tr::tr("Export Library"), libraryFilter(), "materials.json");
    if (!path)
        return;
    const InputScope scope(&document.file().inputs());
    runJob(window, {Tr::tr("Exporting…"), Tr::tr("The library could not be exported.")},
           [&](const Progress &) { writeOutput(*path, libraryOf(materialsOf(document))); });
}

} // namespace silt::cells
