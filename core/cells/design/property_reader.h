#pragma once

#include "core/cells/design/material_json.h"
#include "core/cells/design/property_choices.h"

namespace silt::cells {

/// Reads a value of each type that a property can have.
class PropertyReader
{
public:
    explicit PropertyReader(const MaterialIds &ids)
        : m_ids(ids)
    {
    }

    /// Leaves a member as it is if its key is absent. If `inherits` is set, the members have values
    /// already, so no key is required.
    template<typename Owner>
    void readAll(const JsonNode &node, Owner &owner, bool inherits = false) const
    {
        forEachProperty<Owner>([&](auto member, const Property<Owner> &property) {
            const bool isRequired = property.presence == Presence::Required && !inherits;
            if (property.applies(owner) && (isRequired || node.find(property.key)))
                read(node[property.key], owner.*member, property.limits);
        });
    }

private:
    static void read(const JsonNode &node, bool &value, const Limits & /*limits*/)
    {
        value = node.toBool();
    }
    static void read(const JsonNode &node, Rgb &value, const Limits & /*limits*/)
    {
        value = node.toColour();
    }

    static void read(const JsonNode &node, std::string &value, const Limits & /*limits*/)
    {
        value = node.toString().toStdString();
    }

    static void read(const JsonNode &node, double &value, const Limits &limits)
    {
        value = node.toNumber(limits.lowest, limits.highest);
    }

    static void read(const JsonNode &node, int &value, const Limits &limits)
    {
        value = node.toInt(static_cast<int>(limits.lowest), static_cast<int>(limits.highest));
    }

    static void read(const JsonNode &node, Duration &value, const Limits &limits)
    {
        const std::vector<JsonNode> ends = node.items(2, 2);
        read(ends[0], value.shortest, limits);
        read(ends[1], value.longest, {static_cast<double>(value.shortest), limits.highest});
    }

    static void read(const JsonNode &node, Pattern &value, const Limits & /*limits*/)
    {
        Size size;
        std::vector<std::uint8_t> pixels;
        for (const JsonNode &row : node.items(0, Pattern::maxSide)) {
            const QString digits = row.toString().trimmed().toLower();
            if (size.height++ == 0)
                size.width = static_cast<int>(digits.size());
            if (digits.size() != size.width || size.width == 0 || size.width > Pattern::maxSide)
                row.fail(Tr::tr("the rows of a pattern have the same length, from 1 to %1")
                             .arg(Pattern::maxSide));
            for (const QChar digit : digits) {
                const qsizetype pixel = patternDigits.indexOf(digit);
                if (pixel < 0)
                    row.fail(Tr::tr("a pattern has only the digits 0 to 9 and a to f"));
                pixels.push_back(static_cast<std::uint8_t>(pixel));
            }
        }
        value = {size, std::move(pixels)};
    }

    void read(const JsonNode &node, MaterialId &value, const Limits & /*limits*/) const
    {
        value = m_ids.read(node);
    }

    template<typename Enum>
        requires std::is_enum_v<Enum>
    static void read(const JsonNode &node, Enum &value, const Limits & /*limits*/)
    {
        value = node.toEnum(choicesOf(value).spellings);
    }

    /// A key replaces the parent's value whole.
    template<Compound Part>
    void read(const JsonNode &node, Part &value, const Limits & /*limits*/) const
    {
        readAll(node, value = {});
    }

    /// With null, a material drops what it would inherit.
    template<typename Value>
    void read(const JsonNode &node, std::optional<Value> &value, const Limits &limits) const
    {
        Value given{};
        if (!node.isNull())
            read(node, given, limits);
        value = node.isNull() ? std::nullopt : std::optional(given);
    }

    template<typename Value>
    void read(const JsonNode &node, std::vector<Value> &values, const Limits &limits) const
    {
        values.clear();
        for (const JsonNode &item : std::same_as<Value, Rgb> ? node.items(1, marks::shadeCount)
                                                             : node.items(0, Emission::maxCount))
            read(item, values.emplace_back(), limits);
    }

    const MaterialIds &m_ids;
};

} // namespace silt::cells
