#include "core/io/json_reader.h"

#include "core/io/error.h"
#include "core/io/json_text.h"

#include <QRegularExpression>
#include <cmath>
#include <nlohmann/json.hpp>
#include <unordered_set>

namespace silt {

using Value = nlohmann::ordered_json;

namespace {

Value parseValue(const std::string &text)
{
    try {
        return Value::parse(text);
    } catch (const Value::exception &error) {
        // The library's message gives the line and column. The error code before them is dropped.
        const QString detail = QString::fromUtf8(error.what()).section("] ", 1).left(240);
        throw Error(Tr::tr("it is not valid JSON: %1").arg(detail));
    }
}

/// Returns a path such as "layers[2].name", and counts the earlier values in `before`. Searching
/// only after an error keeps valid values cheap to read.
std::optional<QString> pathTo(const Value *target, const Value &from, std::size_t &before)
{
    if (&from == target)
        return QString();
    ++before;
    if (!from.is_structured())
        return std::nullopt;
    for (const auto &child : from.items()) {
        if (const std::optional<QString> rest = pathTo(target, child.value(), before)) {
            const QString key = QString::fromStdString(child.key());
            return (from.is_array() ? '[' + key + ']' : '.' + key) + *rest;
        }
    }
    return std::nullopt;
}

} // namespace

QString toText(Rgb colour)
{
    return QString::asprintf("#%02x%02x%02x", colour.red, colour.green, colour.blue);
}

std::optional<Rgb> colourFromText(const QString &text)
{
    static const QRegularExpression pattern("^#[0-9a-fA-F]{6}$");
    const QString bare = text.trimmed();
    if (!pattern.match(bare).hasMatch())
        return std::nullopt;
    return Rgb::unpack(bare.mid(1).toUInt(nullptr, 16));
}

struct JsonNode::File
{
    std::string text;
    Value root;
    std::unordered_set<const Value *> membersRead;
};

JsonNode::JsonNode(std::shared_ptr<File> file, const Value &value)
    : m_file(std::move(file))
    , m_value(&value)
{
}

JsonNode JsonNode::parse(const QByteArray &bytes)
{
    const auto file = std::make_shared<File>();
    file->text = toStrictJson(bytes);
    file->root = parseValue(file->text);
    return {file, file->root};
}

JsonNode JsonNode::operator[](const char *key) const
{
    const std::optional<JsonNode> member = find(key);
    if (!member)
        fail(Tr::tr("“%1” is missing").arg(key));
    return *member;
}

std::optional<JsonNode> JsonNode::find(const char *key) const
{
    if (!m_value->is_object())
        failExpecting(Tr::tr("an object"));
    auto member = m_value->find(key);
    for (auto other = m_value->begin(); member == m_value->end() && other != m_value->end();
         ++other) {
        if (qstricmp(other.key().c_str(), key) == 0)
            member = other;
    }
    if (member == m_value->end())
        return std::nullopt;
    m_file->membersRead.insert(&*member);
    return JsonNode(m_file, *member);
}

std::vector<std::pair<QString, JsonNode>> JsonNode::members() const
{
    if (!m_value->is_object())
        failExpecting(Tr::tr("an object"));
    std::vector<std::pair<QString, JsonNode>> result;
    for (const auto &member : m_value->items()) {
        m_file->membersRead.insert(&member.value());
        result.emplace_back(QString::fromStdString(member.key()), JsonNode(m_file, member.value()));
    }
    return result;
}

QStringList JsonNode::texts(std::span<const char *const> skippedKeys) const
{
    QStringList found;
    for (std::vector pending{m_value}; !pending.empty();) {
        const nlohmann::ordered_json &value = *pending.back();
        pending.pop_back();
        if (value.is_string())
            found.append(QString::fromStdString(value.get<std::string>()));
        for (auto item = value.begin(); value.is_structured() && item != value.end(); ++item) {
            if (value.is_array() || std::ranges::count(skippedKeys, item.key()) == 0)
                pending.push_back(&*item);
        }
    }
    return found;
}

QByteArray JsonNode::toText() const
{
    return QByteArray::fromStdString(m_value->dump());
}

std::vector<JsonNode> JsonNode::items(std::size_t minimum, std::size_t maximum) const
{
    if (!m_value->is_array())
        failExpecting(Tr::tr("a list"));
    if (m_value->size() < minimum || m_value->size() > maximum) {
        const QString wanted = minimum == maximum ? QString::number(maximum)
                                                  : Tr::tr("%1 to %2").arg(minimum).arg(maximum);
        fail(Tr::tr("expected a list of length %1, but its length is %2")
                 .arg(wanted)
                 .arg(m_value->size()));
    }
    std::vector<JsonNode> result;
    result.reserve(m_value->size());
    for (const Value &item : *m_value)
        result.push_back({m_file, item});
    return result;
}

bool JsonNode::isNull() const
{
    return m_value->is_null();
}

bool JsonNode::toBool() const
{
    if (!m_value->is_boolean())
        failExpecting(Tr::tr("true or false"));
    return m_value->get<bool>();
}

QString JsonNode::toString() const
{
    if (!m_value->is_string())
        failExpecting(Tr::tr("text in quotes"));
    return QString::fromStdString(m_value->get_ref<const std::string &>());
}

Rgb JsonNode::toColour() const
{
    const std::optional<Rgb> colour =
        m_value->is_string() ? colourFromText(toString()) : std::nullopt;
    if (!colour)
        failExpecting(Tr::tr("a colour such as \"#c2b280\""));
    return *colour;
}

double JsonNode::toNumber(double lowest, double highest) const
{
    if (!m_value->is_number() || m_value->get<double>() < lowest
        || m_value->get<double>() > highest)
        failExpecting(Tr::tr("a number from %1 to %2").arg(lowest).arg(highest));
    return m_value->get<double>();
}

std::int64_t JsonNode::toInteger(std::int64_t lowest, std::int64_t highest) const
{
    // Beyond 2⁵³ a double is not exact, and many programs that write JSON have nothing better.
    const double number = m_value->is_number() ? m_value->get<double>() : NAN;
    if (std::trunc(number) != number || number < static_cast<double>(lowest)
        || number > static_cast<double>(highest))
        failExpecting(Tr::tr("a whole number from %1 to %2").arg(lowest).arg(highest));
    return static_cast<std::int64_t>(number);
}

qsizetype JsonNode::indexAmong(const QStringList &texts) const
{
    const qsizetype index =
        m_value->is_string() ? texts.indexOf(toString().trimmed().toLower()) : -1;
    if (index < 0)
        failExpecting(Tr::tr("one of %1").arg('"' + texts.join("\", \"") + '"'));
    return index;
}

void JsonNode::rejectUnknownKeys() const
{
    if (!m_value->is_structured())
        return;
    for (const auto &child : m_value->items()) {
        if (m_value->is_object() && !m_file->membersRead.contains(&child.value()))
            failAt(
                child.value(),
                Tr::tr("the key “%1” means nothing here").arg(QString::fromStdString(child.key())));
        JsonNode(m_file, child.value()).rejectUnknownKeys();
    }
}

void JsonNode::ignore() const
{
    if (!m_value->is_structured())
        return;
    for (const Value &child : *m_value) {
        m_file->membersRead.insert(&child);
        JsonNode(m_file, child).ignore();
    }
}

void JsonNode::fail(const QString &problem) const
{
    failAt(*m_value, problem);
}

/// The message gives the path of this value and the line of `culprit`.
void JsonNode::failAt(const Value &culprit, const QString &problem) const
{
    std::size_t before = 0;
    const QString path = pathTo(m_value, m_file->root, before).value_or(QString());
    pathTo(&culprit, m_file->root, before = 0);
    throw Error(withLineOfValue(
        path.isEmpty() ? problem : path.mid(path.startsWith('.') ? 1 : 0) + ": " + problem,
        m_file->text, before));
}

void JsonNode::failExpecting(const QString &expected) const
{
    QString found = m_value->is_array() ? Tr::tr("a list") : Tr::tr("an object");
    if (m_value->is_primitive())
        found = QString::fromStdString(m_value->dump()).left(60);
    fail(Tr::tr("expected %1, but found %2").arg(expected, found));
}

} // namespace silt
