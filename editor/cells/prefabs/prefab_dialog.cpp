#include "editor/cells/prefabs/prefab_dialog.h"

#include "core/io/naming.h"
#include "core/io/tr.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace silt::cells {
namespace {

/// Returns all that could go into a prefab. The selected objects, if any, take the place of those
/// that lie in the selection.
PrefabSource candidatesOf(const CellToolContext &context)
{
    const Design &design = context.document.design();
    PrefabSource source{*context.document.selection(), {}, context.chosenObjects()};
    for (int index = 0; index < std::ssize(design.layers) && !source.region.isEmpty(); ++index) {
        const Layer &layer = design.layers[index];
        // The cells of a backdrop with parallax are not where they are seen.
        if (!obstacleToPainting({design, index})
            && (!layer.backdrop || layer.backdrop->parallax == 1)
            && clipOf(CellLayer::of(*layer.content), context.setup(), source.region).hasCells())
            source.layers.push_back(index);
    }
    if (source.objects.empty())
        source.objects = objectsWithin(context.objects(), source.region);
    std::erase_if(source.objects,
                  [&](std::size_t index) { return context.objects().objects[index].copy != 0; });
    return source;
}

/// Has a row for each object, and under those one for each layer from the top down.
class PartList final : public QListWidget
{
public:
    PartList(const CellToolContext &context, PrefabSource candidates)
        : m_all(std::move(candidates))
    {
        setObjectName("prefabParts");
        const auto addRow = [this](const QString &text, bool isTaken) {
            addItem(text.simplified());
            item(count() - 1)->setCheckState(isTaken ? Qt::Checked : Qt::Unchecked);
        };
        const Draft &draft = context.document.draft();
        for (const std::size_t index : m_all.objects)
            addRow(QString::fromStdString(context.objects().objects[index].name), true);
        for (auto index = m_all.layers.rbegin(); index != m_all.layers.rend(); ++index) {
            const Layer &layer = draft.design.layers[*index];
            addRow((layer.backdrop ? Tr::tr("Cells of the backdrop “%1”")
                                   : Tr::tr("Cells of the layer “%1”"))
                       .arg(layer.name),
                   !layer.backdrop || *index == draft.currentLayer);
        }
    }

    PrefabSource taken() const
    {
        PrefabSource source{m_all.region};
        int row = 0;
        for (const std::size_t index : m_all.objects) {
            if (item(row++)->checkState() == Qt::Checked)
                source.objects.push_back(index);
        }
        row = count();
        for (const int index : m_all.layers) {
            if (item(--row)->checkState() == Qt::Checked)
                source.layers.push_back(index);
        }
        return source;
    }

private:
    PrefabSource m_all;
};

bool holdsNothing(const PrefabSource &source)
{
    return source.layers.empty() && source.objects.empty();
}

} // namespace

std::optional<WantedPrefab> askForPrefab(QWidget *window, const CellToolContext &context,
                                         QStringList taken)
{
    const PrefabSource candidates = candidatesOf(context);
    if (holdsNothing(candidates)) {
        Q_EMIT context.document.announced(
            Tr::tr("Select some cells or objects first, other than copies of prefabs."));
        return std::nullopt;
    }
    for (const PrefabPointer &prefab : context.document.design().prefabs)
        taken.append(prefab->name);
    // Some file systems do not tell names apart by their letter case.
    const auto isTaken = [&](const QString &name) {
        return taken.contains(name, Qt::CaseInsensitive);
    };
    QDialog dialog(window);
    dialog.setWindowTitle(Tr::tr("Make Prefab"));
    auto *name = new QLineEdit(unusedName(Tr::tr("Prefab"), isTaken));
    name->setObjectName("prefabName");
    name->setMaxLength(Prefab::maxNameLength);
    name->selectAll();
    auto *parts = new PartList(context, candidates);
    auto *problem = new QLabel;
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *form = new QFormLayout(&dialog);
    form->addRow(Tr::tr("&Name:"), name);
    form->addRow(Tr::tr("&Takes:"), parts);
    form->addRow(problem);
    form->addRow(buttons);
    const auto check = [&] {
        const QString text = name->text().simplified();
        problem->setText(isTaken(text) ? Tr::tr("Another prefab has that name.") : QString());
        buttons->button(QDialogButtonBox::Ok)
            ->setEnabled(!text.isEmpty() && !isTaken(text) && !holdsNothing(parts->taken()));
    };
    QObject::connect(name, &QLineEdit::textChanged, &dialog, check);
    QObject::connect(parts, &QListWidget::itemChanged, &dialog, check);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    check();
    if (dialog.exec() != QDialog::Accepted || holdsNothing(parts->taken()))
        return std::nullopt;
    return WantedPrefab{name->text().simplified(), parts->taken()};
}

} // namespace silt::cells
