#include "core/cells/design/property_choices.h"
#include "core/io/files.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

namespace {

QString rangeTextOf(const Limits &limits)
{
    return QString("%1 to %2 %3")
        .arg(limits.lowest)
        .arg(limits.highest, 0, 'g', 9)
        .arg(limits.unit)
        .trimmed();
}

/// Writes the tables of `docs/material-keys.md`. A part gets its table when it is first met.
class KeyReference
{
public:
    template<typename Owner>
    void addTable(const QString &title)
    {
        const qsizetype place = m_tables.size();
        m_tables.append("## " + title
                        + "\n\n| Key | In the editor | Values | Default | Notes |\n| --- | --- | "
                          "--- | --- | --- |\n");
        forEachProperty<Owner>([&](auto member, const Property<Owner> &property) {
            const auto [values, usual] = describe(Owner().*member, property.key, property.limits);
            const QStringList fields{
                '`' + QString(property.key) + '`', QString(property.label).trimmed(), values,
                property.presence == Presence::Required ? "required" : usual,
                (phasesOf(property) + property.hint + ' ' + property.note).simplified()};
            m_tables[place] += "| " + fields.join(" | ") + " |\n";
        });
    }

    QString text() const { return m_tables.join('\n'); }

private:
    template<typename Owner>
    static QString phasesOf(const Property<Owner> &property)
    {
        QStringList phases;
        if constexpr (std::same_as<Owner, Material>) {
            for (const auto &[phase, text] : phaseSpellings) {
                if (property.applies({.phase = phase}))
                    phases.append(text);
            }
        }
        return phases.size() % std::ssize(phaseSpellings) == 0 ? QString()
                                                               : "For " + phases.join(", ") + ". ";
    }

    /// Returns the values that a key may have, and its default.
    template<typename Value>
    std::pair<QString, QString> describe(const Value &usual, const QString &key,
                                         const Limits &limits)
    {
        if constexpr (std::same_as<Value, bool>) {
            return {"true, false", usual ? "true" : "false"};
        } else if constexpr (std::is_arithmetic_v<Value>) {
            return {rangeTextOf(limits), QString::number(usual)};
        } else if constexpr (std::same_as<Value, std::string>) {
            return {"text", usual.empty() ? "none" : QString::fromStdString(usual)};
        } else if constexpr (std::same_as<Value, MaterialId>) {
            return {"an id", "`empty`"};
        } else if constexpr (std::is_enum_v<Value>) {
            const auto spellings = choicesOf(usual).spellings;
            return {textsOf(spellings).join(", "), spell(spellings, usual)};
        } else if constexpr (std::same_as<Value, Rgb>) {
            return {"a colour", {}};
        } else if constexpr (std::same_as<Value, Pattern>) {
            return {QString("up to %1 rows of up to %1 digits, each a text").arg(Pattern::maxSide),
                    "none"};
        } else if constexpr (std::same_as<Value, Duration>) {
            return {"`[shortest, longest]`, " + rangeTextOf(limits), {}};
        } else if constexpr (std::same_as<Value, std::vector<Rgb>>) {
            QStringList colours;
            std::ranges::transform(usual, std::back_inserter(colours),
                                   [](Rgb each) { return toText(each); });
            return {QString("1 to %1 colours").arg(marks::shadeCount), colours.join(", ")};
        } else if constexpr (std::same_as<Value, std::vector<Emission>>) {
            return {QString("a list of up to %1: ").arg(Emission::maxCount)
                        + describe(Emission(), key, limits).first,
                    "none"};
        } else if constexpr (Compound<Value>) {
            const auto [known, isNew] = m_titles.try_emplace(typeid(Value).name(), key);
            if (isNew)
                addTable<Value>(key);
            return {QString("see [%1](#%1)").arg(known->second), "none"};
        } else {
            return {describe(typename Value::value_type(), key, limits).first, "none"};
        }
    }

    QStringList m_tables;
    std::map<std::string, QString> m_titles;
};

} // namespace

class MaterialKeysTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    /// With SILT_UPDATE_DOCS in the environment, it first rewrites the page.
    void theManualListsEveryProperty()
    {
        KeyReference reference;
        reference.addTable<Material>("A material");
        reference.addTable<Reaction>("A reaction");
        const QString path = SILT_SOURCE_DIR "/docs/material-keys.md";
        const QString page = readFile(path);
        const QString introduction = page.left(page.indexOf("## "));
        if (qEnvironmentVariableIsSet("SILT_UPDATE_DOCS"))
            writeFile(path, (introduction + reference.text()).toUtf8());
        QCOMPARE(QString(readFile(path)), introduction + reference.text());
    }
};

SILT_TEST_SUITE(MaterialKeysTest)
#include "tst_material_keys.moc"
