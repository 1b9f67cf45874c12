#pragma once

#include "core/base/geometry.h"
#include "core/io/error.h"
#include "core/io/json_reader.h"

#include <QMap>

namespace silt {

/// An option of the command line. Kinds declare their own, so that the verbs need not know them.
struct Option
{
    QString name;
    QString valueName; ///< empty for a switch
    QString help;
};

/// The options that were given. A value of the wrong form throws `UsageError`.
class OptionValues
{
public:
    void set(const QString &name, const QString &value) { m_values[name] = value; }

    const QMap<QString, QString> &all() const { return m_values; }
    bool has(const QString &name) const { return m_values.contains(name); }
    std::optional<QString> text(const QString &name) const;
    std::optional<std::int64_t> integer(const QString &name, std::int64_t lowest,
                                        std::int64_t highest) const;
    std::optional<double> number(const QString &name, double lowest, double highest) const;
    /// Parses a value of the form "WxH".
    std::optional<Size> size(const QString &name) const;
    /// Returns the index of the option's value in `texts`.
    std::optional<qsizetype> choice(const QString &name, const QStringList &texts) const;

    template<typename Spellings, typename Enum>
    Enum choice(const QString &name, const Spellings &spellings, Enum fallback) const
    {
        const std::optional<qsizetype> index = choice(name, textsOf(spellings));
        return index ? spellings[*index].value : fallback;
    }

    /// Returns whether any of these options of an export is given, which it may be only if they
    /// apply.
    bool allowOnlyIf(bool apply, const QStringList &names) const;

    [[noreturn]] void fail(const QString &name, const QString &expected) const;

    bool operator==(const OptionValues &) const = default;

private:
    QMap<QString, QString> m_values;
};

} // namespace silt
