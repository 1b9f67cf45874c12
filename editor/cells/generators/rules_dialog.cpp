#include "editor/cells/generators/rules_dialog.h"

#include "core/cells/design/cell_layer.h"
#include "core/io/tr.h"
#include "editor/cells/generators/material_row.h"
#include "editor/cells/generators/preview_dialog.h"
#include "editor/document/layer_edits.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/delete_key.h"
#include "editor/widgets/swatch.h"

#include <QAction>
#include <QListWidget>

namespace silt::cells {
namespace {

QStringList ruleSideTexts()
{
    return {Tr::tr("Facing the sky"), Tr::tr("Tops"), Tr::tr("Undersides"), Tr::tr("Walls"),
            Tr::tr("All sides")};
}

QStringList ruleShapeTexts()
{
    return {Tr::tr("Coat"), Tr::tr("Crust"), Tr::tr("Blades"), Tr::tr("Spikes")};
}

class RulesDialog : public PreviewDialog
{
public:
    RulesDialog(QWidget *window, Document &document, const QString &title, LayerRules rules)
        : PreviewDialog(window, document, title)
        , m_setup(document.design().setup)
        , m_rules(std::move(rules))
    {
        addList();
        addButtons();
        const Ref<LayerRule> rule = [this] {
            return m_chosen < std::ssize(m_rules) ? &m_rules[m_chosen] : nullptr;
        };
        addPlaceRows(rule);
        addGrowthRows(rule);
    }

    const LayerRules &rules() const { return m_rules; }

private:
    QString summaryOf(const LayerRule &rule) const
    {
        const QString ground =
            rule.ground ? m_setup->substances()[indexOf(*rule.ground)].name : Tr::tr("Any solid");
        return QStringList{ruleShapeTexts()[static_cast<int>(rule.shape)], ground,
                           ruleSideTexts()[static_cast<int>(rule.side)]}
            .join(" · ");
    }

    void addList()
    {
        auto *list = new QListWidget;
        list->setAccessibleName(Tr::tr("Rules"));
        list->setFixedHeight(5 * fontMetrics().height());
        connect(list, &QListWidget::currentRowChanged, this, [this](int row) {
            m_chosen = std::max(row, 0);
            form().refresh();
        });
        form().addRow(
            {"rules", {}, Tr::tr("A later rule paints over an earlier one.")}, list, [this, list] {
                while (list->count() > std::ssize(m_rules))
                    delete list->item(0);
                for (int row = 0; row < std::ssize(m_rules); ++row) {
                    if (row == list->count())
                        list->addItem(QString());
                    list->item(row)->setText(summaryOf(m_rules[row]));
                    const std::optional<Rgb> colour = m_rules[row].colour;
                    list->item(row)->setData(Qt::DecorationRole,
                                             colour ? toQColor(*colour) : QColor(Qt::transparent));
                }
                list->setCurrentRow(m_chosen);
                return true;
            });
    }

    void addButtons()
    {
        const auto button = [this](const ActionSpec &spec, const std::function<bool()> &isPossible,
                                   const std::function<void()> &change) {
            QAction *action = createAction(this, spec, [this, change] {
                change();
                Q_EMIT form().edited("rules");
            });
            const auto update = [action, isPossible] { action->setEnabled(isPossible()); };
            connect(&form(), &Form::edited, action, update);
            connect(findChild<QListWidget *>(), &QListWidget::currentRowChanged, action, update);
            update();
            return action;
        };
        const auto add = [this] {
            m_rules.push_back(m_rules.empty() ? LayerRule() : m_rules[m_chosen]);
            m_rules.back().seed = static_cast<int>(m_rules.size());
            m_chosen = static_cast<int>(m_rules.size()) - 1;
        };
        const auto remove = [this] {
            m_rules.erase(m_rules.begin() + m_chosen);
            m_chosen = std::max(m_chosen - 1, 0);
        };
        const auto raise = [this] {
            std::swap(m_rules[m_chosen], m_rules[m_chosen - 1]);
            --m_chosen;
        };
        form().addCommands({button(
                                {"rule.add", Tr::tr("Add Rule"), Icon::Add},
                                [this] { return m_rules.size() < LayerRule::maxPerLayer; }, add),
                            button(
                                {"rule.raise", Tr::tr("Apply Earlier"), Icon::Up},
                                [this] { return m_chosen > 0; }, raise),
                            button(
                                {"rule.remove", Tr::tr("Remove Rule"), Icon::Remove},
                                [this] { return !m_rules.empty(); }, remove)});
        triggerOnDeleteKey(*findChild<QListWidget *>(), *findChild<QAction *>("rule.remove"));
    }

    void addPlaceRows(const Ref<LayerRule> &rule)
    {
        addMaterialRow(form(), {"ground", Tr::tr("Grows on")}, *m_setup,
                       memberOf(rule, &LayerRule::ground), Tr::tr("Any solid"));
        form().addChoice({"side", Tr::tr("Side")}, memberOf(rule, &LayerRule::side),
                         ruleSideTexts());
        addMaterialRow(form(), {"near", Tr::tr("Only near")}, *m_setup,
                       memberOf(rule, &LayerRule::near), Tr::tr("Anything"));
        form().addWhole(
            {"reach", Tr::tr("Within")},
            memberOf(onlyIf(rule, [](const LayerRule &each) { return each.near.has_value(); }),
                     &LayerRule::reach),
            {1, LayerRule::maxReach, 1, Tr::tr("cells")});
    }

    void addGrowthRows(const Ref<LayerRule> &rule)
    {
        form().addChoice({"shape", Tr::tr("Shape"),
                          Tr::tr("A coat goes into the solid. The others grow out of it.")},
                         memberOf(rule, &LayerRule::shape), ruleShapeTexts());
        form().addWhole({"depth", Tr::tr("Depth")}, memberOf(rule, &LayerRule::depth),
                        {1, LayerRule::maxDepth, 1, Tr::tr("cells")});
        form().addNumber({"chance", Tr::tr("Chance")}, memberOf(rule, &LayerRule::chance),
                         {.decimals = 2});
        addMaterialRow(form(), {"material", Tr::tr("Made of")}, *m_setup,
                       memberOf(rule, &LayerRule::material), Tr::tr("What it grows on"));
        form().addColour({"colour", Tr::tr("Colour")},
                         form().addOptional({"hasColour", Tr::tr("Has a colour of its own")},
                                            memberOf(rule, &LayerRule::colour), Rgb{72, 138, 58}));
        addSeed(memberOf(rule, &LayerRule::seed), LayerRule::maxSeed);
    }

    SetupPointer m_setup;
    LayerRules m_rules;
    int m_chosen = 0;
};

} // namespace

void editRules(QWidget *window, Document &document)
{
    RulesDialog dialog(window, document, Tr::tr("Edit Rules"),
                       CellLayer::of(*document.draft().layer().content).rules.value());
    dialog.run([&] {
        return [rules = dialog.rules()](Draft draft, const Progress &) {
            if (const CellLayer &layer = CellLayer::of(*draft.layer().content);
                layer.rules != rules)
                draft.layer().content = layer.withRules(rules);
            return draft;
        };
    });
}

void addRuleLayer(QWidget *window, Document &document, const QString &name, const LayerRules &rules)
{
    RulesDialog dialog(window, document, Tr::tr("Add Rule Layer"), rules);
    dialog.run([&] {
        return [name, chosen = dialog.rules()](Draft draft, const Progress &) {
            // The user means to go on drawing, so the current layer stays the same.
            const int current =
                std::exchange(draft.currentLayer, static_cast<int>(draft.design.layers.size()) - 1);
            const ContentPointer content = CellLayer(draft.design.setup->size()).withRules(chosen);
            draft = layers::added(std::move(draft), name, content);
            draft.currentLayer = current;
            return draft;
        };
    });
}

} // namespace silt::cells
