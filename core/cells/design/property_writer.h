#pragma once

#include "core/cells/design/material_json.h"
#include "core/cells/design/property_choices.h"

namespace silt::cells {

/// Turns a value of each type that a property can have into JSON.
class PropertyWriter
{
public:
    explicit PropertyWriter(const MaterialTable &table)
        : m_table(table)
    {
    }

    /// Leaves out the values that equal those of `assumed`, which a reader would supply. With
    /// `statesAll`, only optional properties are left out.
    template<typename Owner>
    void addAll(Json &json, const Owner &owner, const Owner &assumed = {},
                bool statesAll = true) const
    {
        forEachProperty<Owner>([&](auto member, const Property<Owner> &property) {
            const bool isStated = statesAll && property.presence != Presence::Optional;
            if (property.applies(owner) && (isStated || owner.*member != assumed.*member))
                json.add(property.key, of(owner.*member));
        });
    }

    template<typename Value>
    Json of(const Value &value) const
    {
        if constexpr (std::is_enum_v<Value>) {
            return spell(choicesOf(value).spellings, value);
        } else if constexpr (Compound<Value>) {
            Json json = Json::object();
            addAll(json, value);
            return json;
        } else {
            return value;
        }
    }

    template<typename Value>
    Json of(const std::optional<Value> &value) const
    {
        return value ? of(*value) : Json::null();
    }

    template<typename Value>
    Json of(const std::vector<Value> &values) const
    {
        return Json::listOf(values, [this](const Value &value) { return of(value); });
    }

    Json of(MaterialId id) const { return m_table[id].id; }
    static Json of(Rgb colour) { return toText(colour); }
    static Json of(Duration ticks) { return Json::list({ticks.shortest, ticks.longest}); }

    static Json of(const Pattern &pattern)
    {
        Json rows = Json::list();
        for (int y = 0; y < pattern.size().height; ++y) {
            QString digits;
            for (const std::uint8_t pixel : pattern.row(y))
                digits += patternDigits[pixel];
            rows.append(digits);
        }
        return rows;
    }

private:
    const MaterialTable &m_table;
};

} // namespace silt::cells
