#include "editor/cells/materials/material_panel.h"

#include "core/cells/design/material_edits.h"
#include "core/cells/design/material_notes.h"
#include "core/io/error.h"
#include "editor/cells/materials/material_commands.h"
#include "editor/cells/materials/material_rows.h"
#include "editor/cells/materials/reactions_page.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/swatch.h"

#include <QLabel>
#include <QMenu>
#include <QStandardItemModel>
#include <QTabWidget>
#include <QToolBar>
#include <QVBoxLayout>

namespace silt::cells {
namespace {

QLabel *createLabel(const QString &id)
{
    auto *label = new QLabel;
    label->setObjectName(id);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setContentsMargins(6, 0, 6, 0);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

/// Returns the density for a material that has just changed its phase. The old one is kept unless
/// it is an anchor's, or the change is to or from a gas.
double densityAs(Phase phase, const Material &before)
{
    if (phase == Phase::Gas)
        return Material::airDensity;
    if (!before.isAnchor() && before.phase != Phase::Gas)
        return before.density;
    return phase == Phase::Liquid ? Material::waterDensity : Material::mineralDensity;
}

} // namespace

MaterialPanel::MaterialPanel(QMenu &menu, QWidget *parent)
    : QWidget(parent)
    , m_title(createLabel("materialTitle"))
    , m_problem(createLabel("materialProblem"))
    , m_imbalance(createLabel("materialImbalance"))
    , m_tabs(new QTabWidget)
    , m_names(new QStandardItemModel(this))
{
    m_tabs->setObjectName("materialTabs");
    m_tabs->setDocumentMode(true);
    m_problem->setForegroundRole(QPalette::BrightText);
    m_imbalance->setForegroundRole(QPalette::BrightText);
    setMinimumWidth(330);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(createCommands(menu));
    layout->addWidget(m_title);
    layout->addWidget(m_tabs, 1);
    layout->addWidget(m_imbalance);
    layout->addWidget(m_problem);
}

void MaterialPanel::setDocument(Document &document)
{
    m_document = &document;
    connect(&document, &Document::designChanged, this, &MaterialPanel::load);
    connect(&document, &Document::currentSubstanceChanged, this, &MaterialPanel::load);
    connect(&document, &Document::substanceChosen, this, [this] {
        if (isVisible())
            m_document->takeWantedSubstance();
    });
    load();
}

void MaterialPanel::showEvent(QShowEvent * /*event*/)
{
    if (!m_reactions)
        createPages();
    m_document->takeWantedSubstance();
    load();
}

QWidget *MaterialPanel::createCommands(QMenu &menu)
{
    const auto add = [&](const ActionSpec &spec, const std::function<void()> &trigger) {
        QAction *action = createAction(this, spec, trigger);
        menu.addAction(action);
        return action;
    };
    const auto adding = [this](Origin origin) {
        return [this, origin] {
            if ((origin == Origin::Blank || m_document->takeWantedSubstance())
                && addMaterial(window(), *m_document, origin))
                Q_EMIT wanted();
        };
    };
    menu.setToolTipsVisible(true);
    add({"material.edit", tr("&Edit Material")}, [this] { Q_EMIT wanted(); });
    menu.addSeparator();
    QAction *blank = add({"material.new", tr("&New…")}, adding(Origin::Blank));
    m_needingMaterial = {
        add({.id = "material.duplicate",
             .text = tr("&Duplicate…"),
             .hint = tr("An independent copy, with copies of its reactions.")},
            adding(Origin::Duplicate)),
        add({.id = "material.inherit",
             .text = tr("In&herit…"),
             .hint = tr("A material that follows this one in all that you do not change.")},
            adding(Origin::Heir)),
        add({.id = "material.remove",
             .text = tr("&Remove"),
             .hint = tr("From the scene and all its layers. This stops the run.")},
            [this] {
                if (m_document->wantedSubstance().isEmpty())
                    removeMaterial(window(), *m_document);
            })};
    menu.addSeparator();
    add({"material.import", tr("&Import Library…")},
        [this] { importLibrary(window(), *m_document); });
    add({.id = "material.export",
         .text = tr("E&xport Library…"),
         .hint = tr("Whatever this scene has added to the built-in materials, or changed.")},
        [this] { exportLibrary(window(), *m_document); });

    auto *bar = new QToolBar;
    bar->addAction(blank);
    bar->addActions(m_needingMaterial);
    return bar;
}

void MaterialPanel::createPages()
{
    const auto addPage = [this](const QString &title, QWidget *page) {
        m_tabs->addTab(scrolling(page), title);
    };
    const auto addForm = [&](const QString &title) -> Form & {
        Form *form = m_forms.emplace_back(new Form);
        addPage(title, form);
        connect(form, &Form::edited, this, [this](const QString &rowId) {
            commit(rowId, [this](const MaterialTable &table) {
                if (m_material.phase != table[m_id].phase)
                    m_material.density = densityAs(m_material.phase, table[m_id]);
                return withChanged(table, m_id, m_material);
            });
        });
        return *form;
    };
    const Ref<Material> material = [this] {
        return m_id != MaterialId::Empty ? &m_material : nullptr;
    };
    addBasicRows(addForm(tr("Basics")), material,
                 [this] { chooseMaterialPicture(window(), *m_document); });
    addHeatRows(addForm(tr("Heat")), material, m_names);
    addBehaviourRows(addForm(tr("Behaviour")), material, m_names);
    m_reactions = new ReactionsPage(m_names);
    addPage(tr("Reactions"), m_reactions);
    connect(m_reactions, &ReactionsPage::edited, this, [this](const QString &subject) {
        commit(subject, [this](const MaterialTable &table) {
            return withReactions(table, m_reactions->reactions());
        });
    });
}

void MaterialPanel::load()
{
    const MaterialTable &table = materialsOf(*m_document);
    m_id = currentMaterialOf(*m_document).value_or(MaterialId::Empty);
    m_material = table[m_id];
    const bool isMaterial = m_id != MaterialId::Empty;
    for (QAction *action : std::as_const(m_needingMaterial))
        action->setEnabled(isMaterial);
    if (!m_reactions || !isVisible())
        return;

    listNames();
    const QString name =
        tr("%1 (%2)").arg(m_substances[indexOf(m_id)].name, m_substances[indexOf(m_id)].id);
    if (!isMaterial)
        m_title->setText(tr("Choose a material in the palette."));
    else if (const std::optional<MaterialId> parent = m_material.parent)
        m_title->setText(
            tr("%1, inheriting from %2").arg(name, m_substances[indexOf(*parent)].name));
    else
        m_title->setText(name);
    m_problem->hide();
    m_imbalance->setText(imbalanceOf(m_id, table));
    m_imbalance->setVisible(!m_imbalance->text().isEmpty());
    m_tabs->setEnabled(isMaterial);
    for (Form *form : m_forms)
        form->refresh();
    m_reactions->load(table, m_id);
}

void MaterialPanel::listNames()
{
    const std::vector<Substance> before =
        std::exchange(m_substances, m_document->design().setup->substances());
    m_names->setRowCount(static_cast<int>(m_substances.size()));
    for (std::size_t index = 0; index < m_substances.size(); ++index) {
        const Substance &substance = m_substances[index];
        if (index >= before.size() || before[index] != substance)
            m_names->setItem(static_cast<int>(index),
                             new QStandardItem(swatchOf(substance),
                                               substance.isVoid ? tr("Nothing") : substance.name));
    }
}

void MaterialPanel::commit(const QString &subject,
                           const std::function<MaterialsPointer(const MaterialTable &)> &change)
{
    try {
        changeMaterials(
            *m_document, tr("Edit %1").arg(m_substances[indexOf(m_id)].name.simplified()),
            change(materialsOf(*m_document)),
            subject.isEmpty() ? subject : m_substances[indexOf(m_id)].id + ' ' + subject);
        load();
    } catch (const Error &error) {
        load();
        m_problem->setText(error.message());
        m_problem->show();
    }
}

} // namespace silt::cells
