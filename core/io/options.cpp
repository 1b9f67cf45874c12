#include "core/io/options.h"

namespace silt {

std::optional<QString> OptionValues::text(const QString &name) const
{
    return has(name) ? std::optional(m_values[name]) : std::nullopt;
}

std::optional<std::int64_t> OptionValues::integer(const QString &name, std::int64_t lowest,
                                                  std::int64_t highest) const
{
    if (!has(name))
        return std::nullopt;
    bool isNumber = false;
    const std::int64_t value = m_values[name].toLongLong(&isNumber);
    if (!isNumber || value < lowest || value > highest)
        fail(name, Tr::tr("a whole number from %1 to %2").arg(lowest).arg(highest));
    return value;
}

std::optional<double> OptionValues::number(const QString &name, double lowest, double highest) const
{
    if (!has(name))
        return std::nullopt;
    bool isNumber = false;
    const double value = m_values[name].toDouble(&isNumber);
    if (!isNumber || !(value >= lowest && value <= highest))
        fail(name, Tr::tr("a number from %1 to %2").arg(lowest).arg(highest));
    return value;
}

std::optional<Size> OptionValues::size(const QString &name) const
{
    if (!has(name))
        return std::nullopt;
    const QStringList sides = m_values[name].toLower().split('x');
    const Size size = sides.size() == 2 ? Size{sides[0].toInt(), sides[1].toInt()} : Size{};
    if (size.width < 1 || size.height < 1)
        fail(name, Tr::tr("a size such as 640x360"));
    return size;
}

std::optional<qsizetype> OptionValues::choice(const QString &name, const QStringList &texts) const
{
    if (!has(name))
        return std::nullopt;
    const qsizetype index = texts.indexOf(m_values[name]);
    if (index < 0)
        fail(name, texts.join(Tr::tr(" or ")));
    return index;
}

bool OptionValues::allowOnlyIf(bool apply, const QStringList &names) const
{
    const auto given =
        std::ranges::find_if(names, [this](const QString &name) { return has(name); });
    if (given != names.end() && !apply)
        throw UsageError(Tr::tr("--%1 does not apply to this export").arg(*given));
    return given != names.end();
}

void OptionValues::fail(const QString &name, const QString &expected) const
{
    throw UsageError(Tr::tr("--%1 takes %2, not “%3”").arg(name, expected, m_values[name]));
}

} // namespace silt
