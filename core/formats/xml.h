#pragma once

#include <QByteArray>
#include <QString>
#include <memory>
#include <optional>
#include <vector>

namespace pugi {
struct xml_node_struct;
}

namespace silt {

/// An element of an XML file. Asking it for something that it does not hold throws an `Error` with
/// its line. The parser expands no entities that a file defines, and tolerates the faults that
/// games accept in their files.
class XmlNode
{
public:
    /// Returns the root. In XML that was converted from another format, lines mean nothing to the
    /// user, so errors give the value of the element's attribute `placeAttribute` instead.
    static XmlNode parse(const QByteArray &bytes, const char *placeAttribute = nullptr);

    QLatin1String name() const;
    QByteArrayView text() const;
    std::vector<XmlNode> children(const char *name = nullptr) const;
    std::optional<XmlNode> child(const char *name) const;

    bool has(const char *attribute) const;
    /// Returns an empty string if the attribute is missing.
    QString operator[](const char *attribute) const;
    /// A missing attribute gives `usual`, or is an error if that is empty.
    double number(const char *attribute, double lowest, double highest,
                  std::optional<double> usual = {}) const;
    int whole(const char *attribute, int lowest, int highest, std::optional<int> usual = {}) const;

    [[noreturn]] void fail(const QString &problem) const;

private:
    struct File;

    XmlNode(std::shared_ptr<const File> file, pugi::xml_node_struct *node);

    std::shared_ptr<const File> m_file;
    pugi::xml_node_struct *m_node;
};

/// Removes the characters that XML cannot hold.
QString xmlTextOf(QString text);

} // namespace silt
