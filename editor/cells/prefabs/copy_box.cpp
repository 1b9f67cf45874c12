#include "editor/cells/prefabs/copy_box.h"

#include "core/cells/design/prefabs/copy_objects.h"
#include "core/io/error.h"
#include "editor/cells/objects/group_edits.h"
#include "editor/cells/objects/object_edits.h"
#include "editor/cells/prefabs/prefab_edits.h"
#include "editor/widgets/actions.h"

#include <QAction>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace silt::cells {
namespace {

constexpr int maxOverrideRows = 6;

/// Returns those of the selected members, or of the whole copy if its frame is selected.
std::vector<Override> chosenOverrides(const CellToolContext &context, const PrefabCopy &copy)
{
    const ObjectGroup chosen = context.chosenObjects();
    std::vector<Override> overrides;
    try {
        overrides = overridesOf(context.objects(), copy);
    } catch (const Error &error) {
        Q_EMIT context.document.announced(error.message());
    }
    if (!isIn(chosen, chosenCopies(context).front()))
        std::erase_if(overrides, [&](const Override &each) { return !isIn(chosen, each.object); });
    return overrides;
}

QLabel *createPlainLabel(const QString &text = {})
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

} // namespace

CopyBox::CopyBox(std::function<CellToolContext()> context, const QList<QAction *> &commands)
    : m_context(std::move(context))
    , m_title(createPlainLabel())
    , m_rows(new QFormLayout)
{
    m_title->setObjectName("copy.title");
    m_rows->setVerticalSpacing(2);
    auto *buttons = new QHBoxLayout;
    for (QAction *command : commands) {
        auto *button = new QPushButton(command->iconText());
        button->setToolTip(command->toolTip());
        button->setMinimumWidth(1);
        connect(button, &QPushButton::clicked, command, &QAction::trigger);
        buttons->addWidget(button);
    }
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_title);
    column->addLayout(m_rows);
    column->addLayout(buttons);
    hide();
}

void CopyBox::refresh()
{
    const CellToolContext context = m_context();
    const std::optional<PrefabCopy> copy = chosenCopy(context);
    setVisible(copy.has_value());
    if (!copy)
        return;
    const ObjectLayer &layer = context.objects();
    QStringList texts;
    for (const auto &[object, change] : chosenOverrides(context, *copy))
        texts.append(tr("%1: %2").arg(shownNameOf(layer.objects[object]), change.label));
    const bool isWhole = isIn(context.chosenObjects(), chosenCopies(context).front());
    QStringList lines{
        (isWhole ? tr("A copy of the prefab “%1”.") : tr("Part of a copy of the prefab “%1”."))
            .arg(copy->prefab->name)};
    if (const QStringList missing = missingMembersOf(layer, *copy); isWhole && !missing.isEmpty())
        lines.append(tr("Removed here: %1").arg(missing.join(", ").simplified().left(120)));
    if (!texts.isEmpty())
        lines.append(tr("Overrides: %1").arg(texts.size()));
    m_title->setText(lines.join('\n'));
    texts = texts.mid(0, maxOverrideRows);
    if (std::exchange(m_texts, texts) == texts)
        return;
    while (m_rows->rowCount() > 0)
        m_rows->removeRow(0);
    for (qsizetype row = 0; row < texts.size(); ++row) {
        auto *button = new QToolButton;
        button->setObjectName("copy.revert" + QString::number(row));
        button->setIcon(iconOf(Icon::Undo));
        button->setAutoRaise(true);
        button->setToolTip(tr("Take the prefab's value"));
        button->setAccessibleName(button->toolTip() + ": " + texts[row]);
        // This is queued, since it deletes the button.
        connect(
            button, &QToolButton::clicked, this, [this, row] { revert(row); },
            Qt::QueuedConnection);
        QLabel *label = createPlainLabel(texts[row]);
        label->setWordWrap(false);
        m_rows->addRow(button, label);
    }
}

void CopyBox::revert(qsizetype row)
{
    const CellToolContext context = m_context();
    const std::optional<PrefabCopy> copy = chosenCopy(context);
    const std::vector<Override> overrides =
        copy ? chosenOverrides(context, *copy) : std::vector<Override>();
    if (row < std::ssize(overrides))
        changeChosen(context, Tr::tr("Revert %1"), [&](ObjectLayer &layer, const ObjectGroup &) {
            overrides[row].revert.apply(layer.objects[overrides[row].object]);
        });
}

} // namespace silt::cells
