#include "editor/study/probe_form.h"

#include "core/run/study_text.h"
#include "editor/study/material_choices.h"
#include "editor/study/zone_tool.h"

namespace silt {
namespace {

QString letterOf(Axis axis)
{
    return QString("XYZ").mid(static_cast<int>(axis), 1);
}

template<typename Value>
int positionOf(const std::vector<Value> &values, Value value)
{
    return static_cast<int>(std::ranges::find(values, value) - values.begin());
}

} // namespace

ProbeForm::ProbeForm()
    : m_quantityNames(new QStringListModel(this))
    , m_axisNames(new QStringListModel(this))
    , m_materials(new MaterialChoices(this))
{
    addText({"probe.name", tr("Name")}, [this] { return &m_name; });
    addIndex(
        {"probe.measures", tr("Measures"),
         tr("Flow is what has crossed a line in the last second, and Passed what has in all.")},
        m_quantityNames, [this] { return positionOf(quantities(), m_probe.quantity); },
        [this](int row) { m_probe.quantity = quantities()[row]; });
    addIndex(
        {"probe.material", tr("Of")}, m_materials,
        [this] {
            return m_probe.quantity == Quantity::Force
                       ? std::nullopt
                       : std::optional(m_materials->rowOf(m_probe.material));
        },
        [this](int row) { m_probe.material = m_materials->idAt(row); });
    addIndex(
        {"probe.across", tr("Moving along"),
         tr("What goes toward lower numbers counts against it.")},
        m_axisNames,
        [this] {
            return m_across ? std::optional(positionOf(m_space.axes(), *m_across)) : std::nullopt;
        },
        [this](int row) { m_across = m_space.axes()[row]; });
    addCorners();
    connect(this, &Form::edited, this, &ProbeForm::finishEdit);
}

void ProbeForm::addCorners()
{
    constexpr double farthest = 1e7;
    for (const Axis axis : allAxes) {
        const auto isGiven = [this, axis] {
            const bool spansMap = m_space.form == Space::Form::Map && m_across && m_across != axis;
            return std::ranges::count(m_space.axes(), axis) > 0 && !spansMap;
        };
        const QString letter = letterOf(axis);
        for (const bool isFlat : {true, false}) {
            // Cells are whole numbers, while metres need decimals.
            const Range range{-farthest, farthest, isFlat ? 1 : 0.05, {}, isFlat ? 0 : 4};
            const auto applies = [=, this] {
                return isGiven() && isFlat == (m_space.form == Space::Form::Flat);
            };
            const QString ending = isFlat ? letter : letter + ".metres";
            addNumber(
                {"probe.from" + ending, tr("From %1").arg(letter)},
                [=, this] { return applies() ? &m_probe.zone.low[axis] : nullptr; }, range);
            addNumber(
                {"probe.to" + ending, tr("To %1").arg(letter)},
                [=, this] {
                    return applies() && m_across != axis ? &m_probe.zone.high[axis] : nullptr;
                },
                range);
        }
    }
}

void ProbeForm::setProbe(const Probe &probe, const Setup &setup)
{
    m_space = setup.space();
    m_probe = probe;
    m_before = probe.zone;
    m_name = probe.name;
    m_across = probe.zone.flatAxis();

    QStringList texts;
    for (const Quantity quantity : quantities())
        texts.append(nameOf(quantity));
    setTexts(*m_quantityNames, texts);
    texts.clear();
    for (const Axis axis : m_space.axes())
        texts.append(letterOf(axis));
    setTexts(*m_axisNames, texts);
    m_materials->follow(setup, tr("Anything"));
    refresh();
}

void ProbeForm::finishEdit(const QString &rowId)
{
    // A side that is moved past the opposite side takes that side along.
    auto &[low, high] = m_probe.zone;
    for (const Axis axis : allAxes) {
        const double length = m_before.high[axis] - m_before.low[axis];
        if (low[axis] != m_before.low[axis] && (low[axis] >= high[axis] || length == 0))
            high[axis] = low[axis] + length;
        else if (high[axis] != m_before.high[axis] && high[axis] <= low[axis])
            low[axis] = high[axis] - length;
    }
    if (!m_name.empty())
        m_probe.name = m_name;
    Q_EMIT probeEdited(shaped(m_probe, m_space, m_across), rowId);
}

std::vector<Quantity> ProbeForm::quantities() const
{
    std::vector all{Quantity::Amount, Quantity::Temperature, Quantity::Level, Quantity::Flow,
                    Quantity::Passed};
    if (!m_space.hasHeat)
        std::erase(all, Quantity::Temperature);
    if (m_space.hasForce)
        all.push_back(Quantity::Force);
    return all;
}

} // namespace silt
