#include "core/formats/xml.h"

#include "core/io/error.h"
#include "core/io/text.h"

#include <cmath>
#include <pugixml.hpp>

namespace silt {

struct XmlNode::File
{
    QByteArray text;
    pugi::xml_document document;
    const char *placeAttribute = nullptr;

    [[noreturn]] void fail(const QString &problem, std::ptrdiff_t offset) const
    {
        throw Error(Tr::tr("%1 (line %2)")
                        .arg(problem, QString::number(text.left(offset).count('\n') + 1)));
    }
};

XmlNode::XmlNode(std::shared_ptr<const File> file, pugi::xml_node_struct *node)
    : m_file(std::move(file))
    , m_node(node)
{
}

XmlNode XmlNode::parse(const QByteArray &bytes, const char *placeAttribute)
{
    const auto file = std::make_shared<File>();
    file->placeAttribute = placeAttribute;
    file->text = decodeText(bytes).toUtf8();
    const pugi::xml_parse_result result = file->document.load_buffer(
        file->text.constData(), file->text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result)
        file->fail(Tr::tr("it is not valid XML: %1").arg(result.description()), result.offset);
    return {file, file->document.document_element().internal_object()};
}

QLatin1String XmlNode::name() const
{
    return QLatin1String(pugi::xml_node(m_node).name());
}

QByteArrayView XmlNode::text() const
{
    return pugi::xml_node(m_node).child_value();
}

std::vector<XmlNode> XmlNode::children(const char *name) const
{
    std::vector<XmlNode> found;
    for (const pugi::xml_node &each : pugi::xml_node(m_node).children()) {
        if (each.type() == pugi::node_element && (!name || qstrcmp(each.name(), name) == 0))
            found.push_back({m_file, each.internal_object()});
    }
    return found;
}

std::optional<XmlNode> XmlNode::child(const char *name) const
{
    const pugi::xml_node found = pugi::xml_node(m_node).child(name);
    return found.empty() ? std::nullopt : std::optional(XmlNode(m_file, found.internal_object()));
}

bool XmlNode::has(const char *attribute) const
{
    return !pugi::xml_node(m_node).attribute(attribute).empty();
}

QString XmlNode::operator[](const char *attribute) const
{
    return QString::fromUtf8(pugi::xml_node(m_node).attribute(attribute).value());
}

double XmlNode::number(const char *attribute, double lowest, double highest,
                       std::optional<double> usual) const
{
    if (!has(attribute) && usual)
        return *usual;
    bool isNumber = false;
    const QString written = (*this)[attribute];
    const double value = written.toDouble(&isNumber);
    if (!isNumber || std::isnan(value) || value < lowest || value > highest)
        fail(Tr::tr("“%1” has to be a number from %2 to %3, not “%4”")
                 .arg(attribute, QString::number(lowest, 'g', 12),
                      QString::number(highest, 'g', 12), written.left(40)));
    return value;
}

int XmlNode::whole(const char *attribute, int lowest, int highest, std::optional<int> usual) const
{
    const double value = number(attribute, lowest, highest, usual);
    if (value != std::floor(value))
        fail(Tr::tr("“%1” has to be a whole number").arg(attribute));
    return static_cast<int>(value);
}

void XmlNode::fail(const QString &problem) const
{
    if (m_file->placeAttribute) {
        const QString place = (*this)[m_file->placeAttribute];
        throw Error(place.isEmpty() ? problem : place + ": " + problem);
    }
    m_file->fail('<' + QString(name()) + ">: " + problem, pugi::xml_node(m_node).offset_debug());
}

QString xmlTextOf(QString text)
{
    return text.removeIf([](QChar character) {
        return (character < u' ' && !QStringView(u"\t\n\r").contains(character))
               || character.isNonCharacter();
    });
}

} // namespace silt
