#include "editor/cells/materials/reactions_page.h"

#include "core/cells/design/material_edits.h"
#include "editor/cells/materials/material_rows.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace silt::cells {

ReactionsPage::ReactionsPage(QAbstractItemModel *names, QWidget *parent)
    : QWidget(parent)
    , m_names(names)
    , m_list(new QListWidget)
    , m_remove(new QPushButton(tr("Remove")))
    , m_form(new Form)
    , m_origins(new QLabel)
{
    m_list->setObjectName("reactions");
    m_list->setAccessibleName(tr("Reactions"));
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_origins->setObjectName("origins");
    m_origins->setTextFormat(Qt::PlainText);
    m_origins->setWordWrap(true);
    m_origins->setForegroundRole(QPalette::PlaceholderText);
    auto *addButton = new QPushButton(tr("Add"));
    addButton->setObjectName("addReaction");
    m_remove->setObjectName("removeReaction");
    addReactionRows(*m_form, [this] { return chosen(); }, names);

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(addButton);
    buttons->addWidget(m_remove);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    // Whatever differs in height from one material to the next comes last, so nothing else moves.
    m_list->setFixedHeight(8 * fontMetrics().height());
    layout->addLayout(buttons);
    layout->addWidget(m_list);
    layout->addWidget(m_form);
    layout->addWidget(m_origins);
    layout->addStretch(1);

    connect(addButton, &QPushButton::clicked, this, &ReactionsPage::add);
    connect(m_remove, &QPushButton::clicked, this, &ReactionsPage::remove);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_chosen = row >= 0 ? std::optional(m_listed[row]) : std::nullopt;
        showChosen();
    });
    connect(m_form, &Form::edited, this, &ReactionsPage::commit);
}

void ReactionsPage::load(const MaterialTable &table, MaterialId material)
{
    if (std::exchange(m_material, material) != material)
        m_chosen.reset();
    m_reactions.assign(table.reactions().begin(), table.reactions().end());
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_listed.clear();
    for (std::size_t index = 0; index < m_reactions.size(); ++index) {
        const Reaction &reaction = m_reactions[index];
        const bool isOwn = std::ranges::count(reaction.between, material) > 0;
        const bool isInherited =
            !isOwn && std::ranges::any_of(reaction.between, [&](MaterialId id) {
                return table.isKindOf(material, id);
            });
        if (!isOwn && !isInherited)
            continue;
        m_listed.push_back(index);
        m_list->addItem(isOwn ? summaryOf(reaction)
                              : tr("%1 (inherited)").arg(summaryOf(reaction)));
    }
    const auto same = std::ranges::find(m_listed, m_chosen);
    const int row = same != m_listed.end() ? static_cast<int>(same - m_listed.begin()) : 0;
    m_list->setCurrentRow(row);
    m_chosen = m_listed.empty() ? std::nullopt : std::optional(m_listed[row]);
    showChosen();
    m_origins->setText(originsOf(table));
}

Reaction *ReactionsPage::chosen()
{
    return m_chosen ? &m_reactions[*m_chosen] : nullptr;
}

/// An inherited reaction is read-only, as it belongs to the parent material.
void ReactionsPage::showChosen()
{
    m_shown = chosen() ? *chosen() : Reaction();
    const bool isOwn = chosen() && std::ranges::count(m_shown.between, m_material) > 0;
    m_remove->setEnabled(isOwn);
    m_form->setEnabled(isOwn);
    m_form->refresh();
}

void ReactionsPage::commit(const QString &rowId)
{
    Reaction &reaction = *chosen();
    // If the reaction left a reactant unchanged, it also leaves its replacement unchanged.
    for (const int side : {0, 1}) {
        if (reaction.between[side] != m_shown.between[side]
            && m_shown.gives[side] == m_shown.between[side])
            reaction.gives[side] = reaction.between[side];
    }
    Q_EMIT edited(rowId + QString::number(m_chosen.value_or(0)));
}

/// A new reaction takes effect at once, so it starts as one that changes nothing.
void ReactionsPage::add()
{
    m_chosen = m_reactions.size();
    const std::array pair{m_material, MaterialId{1}};
    m_reactions.push_back({pair, pair, 0.1});
    Q_EMIT edited({});
}

void ReactionsPage::remove()
{
    if (const std::optional<std::size_t> index = std::exchange(m_chosen, std::nullopt)) {
        m_reactions.erase(m_reactions.begin() + static_cast<std::ptrdiff_t>(*index));
        Q_EMIT edited({});
    }
}

QString ReactionsPage::nameOf(MaterialId id) const
{
    return m_names->index(static_cast<int>(id), 0).data().toString();
}

QString ReactionsPage::summaryOf(const Reaction &reaction) const
{
    return QString("%1 + %2 → %3 + %4")
        .arg(nameOf(reaction.between[0]), nameOf(reaction.between[1]), nameOf(reaction.gives[0]),
             nameOf(reaction.gives[1]));
}

QString ReactionsPage::originsOf(const MaterialTable &table) const
{
    QStringList origins;
    for (const MaterialId id : table.ids()) {
        if (id != m_material && std::ranges::count(productsOf(table[id]), m_material) > 0)
            origins.append(nameOf(id));
    }
    for (const Reaction &reaction : m_reactions) {
        if (std::ranges::count(reaction.gives, m_material)
            > std::ranges::count(reaction.between, m_material))
            origins.append(nameOf(reaction.between[0]) + " + " + nameOf(reaction.between[1]));
    }
    return origins.isEmpty() ? QString() : tr("Comes from: %1.").arg(origins.join(", "));
}

} // namespace silt::cells
