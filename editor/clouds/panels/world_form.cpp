#include "editor/clouds/panels/world_form.h"

#include "editor/clouds/panels/stops_editor.h"

namespace silt::clouds {

WorldForm::WorldForm(CloudToolContext &context, QWidget *parent)
    : Form(parent)
    , m_context(context)
    , m_typeNames(new QStringListModel(this))
{
    connect(this, &Form::edited, this, &WorldForm::store);
    connect(&context, &CloudToolContext::designChanged, this, &WorldForm::load);
}

void WorldForm::load()
{
    m_world = m_context.world();
    QStringList names;
    for (const Substance &substance : m_context.document().design().setup->substances())
        names.append(substance.name);
    setTexts(*m_typeNames, names);
    Q_EMIT loading();
    refresh();
}

void WorldForm::addQuantity(const Row &row, const Ref<double> &value, clouds::Range range,
                            double step, const QString &unit)
{
    constexpr int decimals = 18;
    addNumber(row, value, {range.lowest, range.highest, step, unit, decimals});
}

void WorldForm::addCount(const Row &row, const Ref<int> &value, clouds::Range range, double step,
                         const QString &unit)
{
    addWhole(row, value, {range.lowest, range.highest, step, unit});
}

void WorldForm::addVector(const Row &row, const Ref<glm::dvec3> &value, clouds::Range range,
                          double step, const QString &unit)
{
    for (int axis = 0; const QString &name : {tr("X"), tr("Y"), tr("Z")}) {
        addQuantity(
            {row.id + QChar('X' + axis), tr("%1 %2").arg(row.label, name).trimmed(), row.hint},
            [=] { return value() ? &(*value())[axis] : nullptr; }, range, step, unit);
        ++axis;
    }
}

void WorldForm::addCurve(const Row &row, const Ref<Curve> &value, double highest)
{
    auto *field = new StopsEditor(highest);
    connect(field, &StopsEditor::edited, this, [=, this] {
        if (Curve *target = value()) {
            *target = field->curve();
            Q_EMIT edited(row.id);
        }
    });
    addRow(row, field, [=] {
        field->show(value() ? *value() : Curve(), 1);
        return value() != nullptr;
    });
}

void WorldForm::addGradient(const Row &row, const Ref<Gradient> &value, const Ref<Rgb> &usual)
{
    auto *field = new StopsEditor(std::nullopt);
    connect(field, &StopsEditor::edited, this, [=, this] {
        if (Gradient *target = value()) {
            *target = field->gradient();
            Q_EMIT edited(row.id);
        }
    });
    addRow(row, field, [=] {
        field->show(value() ? *value() : Gradient(), *usual());
        return value() != nullptr;
    });
}

void WorldForm::addTypeOrNone(const Row &row, const Ref<std::optional<TypeId>> &value,
                              const QString &none)
{
    auto *names = new QStringListModel(this);
    connect(this, &WorldForm::loading, names, [this, names, none] {
        setTexts(*names, QStringList{none} + m_typeNames->stringList());
    });
    addIndex(
        row, names,
        [=]() -> std::optional<int> {
            const std::optional<TypeId> *type = value();
            if (!type)
                return std::nullopt;
            return *type ? static_cast<int>(**type) + 1 : 0;
        },
        [=](int index) {
            *value() = index > 0 ? std::optional(static_cast<TypeId>(index - 1)) : std::nullopt;
        });
}

void WorldForm::store(const QString &rowId)
{
    if (beforeStoring)
        beforeStoring();
    const QWidget *field = findChild<QWidget *>(rowId);
    const QString name = field->accessibleName().isEmpty() ? field->property("text").toString()
                                                           : field->accessibleName();
    m_context.changeWorld(tr("Set %1").arg(name), rowId + (subject ? subject() : QString()),
                          [this](WorldSetup &world) { world = m_world; });
    load();
}

} // namespace silt::clouds
