#pragma once

#include "core/cells/design/property_choices.h"
#include "editor/widgets/form.h"

namespace silt::cells {

/// Adds a form's rows for a table of properties. A row's id is the path of keys that leads to it,
/// such as "material.burns.flammability". `Rows` derives from this, and has an `add()` for each
/// further type of value in its tables.
template<typename Rows>
class PropertyRows
{
public:
    struct Spec
    {
        Form::Row row;
        Form::Range range;
        QString valueLabel;
        double initial = 0;
    };

    /// Returns the function that a table of properties calls for each of its members.
    template<typename Owner>
    auto adderFor(const Ref<Owner> &owner, const QString &path) const
    {
        return [=, this](auto member, const Property<Owner> &property) {
            const Limits &limits = property.limits;
            rows().add(
                Spec{{path + '.' + property.key, Tr::tr(property.label), Tr::tr(property.hint)},
                     {limits.lowest, limits.highest, limits.step, Tr::tr(limits.unit)},
                     Tr::tr(property.valueLabel),
                     property.initial},
                memberOf(onlyIf(owner, property.applies), member));
        };
    }

    void add(const Spec &spec, const Ref<bool> &value) const { m_form.addFlag(spec.row, value); }
    void add(const Spec &spec, const Ref<Rgb> &value) const { m_form.addColour(spec.row, value); }

    void add(const Spec &spec, const Ref<int> &value) const
    {
        m_form.addWhole(spec.row, value, spec.range);
    }

    void add(const Spec &spec, const Ref<double> &value) const
    {
        m_form.addNumber(spec.row, value, spec.range);
    }

    template<typename Value>
    void add(const Spec &spec, const Ref<Value> &value) const
    {
        if constexpr (std::is_enum_v<Value>)
            m_form.addChoice(spec.row, value, choicesOf(Value()).labels());
        else
            Properties::list(Of<Value>(), adderFor(value, spec.row.id));
    }

    template<typename Value>
    void add(Spec spec, const Ref<std::optional<Value>> &optional) const
    {
        Value initial{};
        if constexpr (std::is_arithmetic_v<Value>)
            initial = static_cast<Value>(spec.initial);
        else if constexpr (std::same_as<Value, StateChange>)
            initial.at = spec.initial;
        else if constexpr (std::same_as<Value, Rgb>)
            initial = {255, 244, 184};
        const Ref<Value> value = m_form.addOptional(spec.row, optional, initial);
        if (!Compound<Value>)
            spec.row = {spec.row.id + ".value", spec.valueLabel};
        rows().add(spec, value);
    }

private:
    friend Rows;

    explicit PropertyRows(Form &form)
        : m_form(form)
    {
    }

    const Rows &rows() const { return static_cast<const Rows &>(*this); }

    Form &m_form;
};

} // namespace silt::cells
