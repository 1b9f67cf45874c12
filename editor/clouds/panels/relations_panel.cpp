#include "core/clouds/design/type_edits.h"
#include "core/io/tr.h"
#include "editor/clouds/panels/panels.h"
#include "editor/clouds/panels/world_form.h"
#include "editor/widgets/swatch.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>
#include <QVBoxLayout>

namespace silt::clouds {
namespace {

struct LawText
{
    QString name;
    QString hint;
};

/// The texts are in the order of `Law`.
std::array<LawText, lawCount> lawTexts()
{
    return {{{Tr::tr("Inverse square"),
              Tr::tr("Attracts like gravity, or repels if it is below zero.")},
             {Tr::tr("Inverse fourth"), Tr::tr("The same, but much stronger near than far.")},
             {Tr::tr("Updraught"), Tr::tr("Lifts, and draws in toward the source.")},
             {Tr::tr("Swirl"), Tr::tr("Bends a path around the way that the sources move.")},
             {Tr::tr("Cohesion"), Tr::tr("An even pull, which fades toward its range.")},
             {Tr::tr("Plume"), Tr::tr("Lifts, and draws in toward the middle of the room.")}}};
}

class RelationsPanel final : public QWidget
{
public:
    explicit RelationsPanel(CloudToolContext &context)
        : m_table(new QTableWidget)
        , m_title(new QLabel)
        , m_bothWays(new QCheckBox(Tr::tr("Change both ways")))
        , m_form(new WorldForm(context))
    {
        m_table->setObjectName("relations");
        m_table->setAccessibleName(Tr::tr("Interactions"));
        m_table->setSelectionMode(QAbstractItemView::SingleSelection);
        m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
        m_table->setTabKeyNavigation(false);
        m_table->horizontalHeader()->setMinimumSectionSize(30);
        m_table->horizontalHeader()->setTextElideMode(Qt::ElideRight);
        m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
        m_table->verticalHeader()->setMaximumWidth(110);
        m_title->setTextFormat(Qt::PlainText);
        m_title->setWordWrap(true);
        m_title->setForegroundRole(QPalette::Link);
        m_bothWays->setObjectName("relation.bothWays");
        m_bothWays->setToolTip(
            Tr::tr("Each edit also copies this cell to the one across the diagonal."));
        auto *key =
            new QLabel(Tr::tr("What each row undergoes from each column: ● a collision, ≈ "
                              "a force, → a change of type. Liquids press on each other anyway."));
        key->setWordWrap(true);
        key->setForegroundRole(QPalette::PlaceholderText);
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, 6, 6, 0);
        for (QWidget *widget :
             std::initializer_list<QWidget *>{key, m_table, m_title, m_bothWays, m_form})
            layout->addWidget(widget);
        layout->addStretch();
        addRows();

        m_form->subject = [this] {
            return QString("%1 %2").arg(indexOf(m_pair.on)).arg(indexOf(m_pair.from));
        };
        m_form->beforeStoring = [this] {
            setRelation(m_form->world(), m_pair, m_relation);
            if (m_bothWays->isChecked())
                setRelation(m_form->world(), {m_pair.from, m_pair.on}, m_relation);
        };
        connect(m_form, &WorldForm::loading, this, [this] { load(); });
        connect(m_table, &QTableWidget::currentCellChanged, this, [this](int row, int column) {
            m_pair = {static_cast<TypeId>(std::max(row, 0)),
                      static_cast<TypeId>(std::max(column, 0))};
            m_form->load();
        });
    }

private:
    void addRows()
    {
        const Ref<Relation> relation = [this] { return &m_relation; };
        m_form->addQuantity({"relation.collision", Tr::tr("Collision"),
                             Tr::tr("How firmly it is pushed away. At 0 it passes through.")},
                            memberOf(relation, &Relation::collision), limits::share, 0.1);
        m_form->addQuantity(
            {"relation.friction", Tr::tr("Friction"),
             Tr::tr("Grains with more heap up more steeply.")},
            memberOf(onlyIf(relation, [](const Relation &each) { return each.collision > 0; }),
                     &Relation::friction),
            limits::share, 0.1);
        m_form->addTypeOrNone({"relation.becomes", Tr::tr("On touch becomes")},
                              memberOf(relation, &Relation::becomes), Tr::tr("No other type"));
        for (std::size_t law = 0; const auto &[name, hint] : lawTexts()) {
            const QString id = "relation.law" + QString::number(law);
            const Ref<Force> force = [this, law] { return &m_relation.forces[law]; };
            m_form->addQuantity({id, name, hint}, memberOf(force, &Force::strength),
                                limits::strength, 0.001);
            const Ref<Force> acting =
                onlyIf(force, [](const Force &each) { return each != Force(); });
            m_form->addQuantity({id + "Range", Tr::tr("   range")},
                                m_form->addOptional({id + "Local", Tr::tr("Only within a range")},
                                                    memberOf(acting, &Force::range), 0.5),
                                limits::radius, 0.1, Tr::tr("m"));
            ++law;
        }
    }

    void load()
    {
        constexpr int maxShown = 8;
        const WorldSetup &world = m_form->world();
        const std::vector<Substance> types = CloudSetup(world).substances();
        const auto count = static_cast<int>(types.size());
        if (std::max(indexOf(m_pair.on), indexOf(m_pair.from)) >= types.size())
            m_pair = {};
        m_relation = world.relationOf(m_pair);
        m_title->setText(
            Tr::tr("%1, from %2")
                .arg(types[indexOf(m_pair.on)].name, types[indexOf(m_pair.from)].name));
        const QSignalBlocker quiet(m_table);
        m_table->setRowCount(count);
        m_table->setColumnCount(count);
        for (int row = 0; row < count; ++row) {
            m_table->setVerticalHeaderItem(
                row, new QTableWidgetItem(swatchOf(types[row]), types[row].name));
            m_table->setHorizontalHeaderItem(
                row, new QTableWidgetItem(swatchOf(types[row]),
                                          types[row].name.left(count <= 4 ? 4 : 1)));
            m_table->horizontalHeaderItem(row)->setToolTip(
                Qt::convertFromPlainText(types[row].name));
            for (int column = 0; column < count; ++column)
                m_table->setItem(row, column,
                                 itemOf(world.relationOf(
                                     {static_cast<TypeId>(row), static_cast<TypeId>(column)})));
        }
        m_table->setCurrentCell(static_cast<int>(m_pair.on), static_cast<int>(m_pair.from));
        m_table->setFixedHeight(std::min(count, maxShown) * m_table->rowHeight(0)
                                + m_table->horizontalHeader()->sizeHint().height() + 4);
    }

    static QTableWidgetItem *itemOf(const Relation &relation)
    {
        const bool hasForce = std::ranges::any_of(
            relation.forces, [](const Force &force) { return force.strength != 0; });
        auto *item = new QTableWidgetItem(QString(relation.collision > 0 ? "●" : "")
                                          + (hasForce ? "≈" : "") + (relation.becomes ? "→" : ""));
        item->setTextAlignment(Qt::AlignCenter);
        return item;
    }

    QTableWidget *m_table;
    QLabel *m_title;
    QCheckBox *m_bothWays;
    WorldForm *m_form;
    TypePair m_pair;
    Relation m_relation; ///< a working copy
};

} // namespace

QWidget *createRelationsPanel(CloudToolContext &context)
{
    return new RelationsPanel(context);
}

} // namespace silt::clouds
