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

/// An element of an XML file. Whatever is asked of it that it cannot give throws an `Error` with
/// its line. The parser expands no entities of a file's own, and forgives what games' files get
/// away with.
class XmlNode
{
public:
    /// Gives the root. In XML that was translated from another format, lines mean nothing to the
    /// user, so errors give the value of an element's attribute `placeAttribute` instead.
    static XmlNode parse(const QByteArray &bytes, const char *placeAttribute = nullptr);

    QLatin1String name() const;
    QByteArrayView text() const;
    std::vector<XmlNode> children(const char *name = nullptr) const;
    std::optional<XmlNode> child(const char *name) const;

    bool has(const char *attribute) const;
    /// Empty if it is missing.
    QString operator[](const char *attribute) const;
    /// Without `usual`, it may not be missing.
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

/// Without the characters that XML cannot hold.
QString xmlTextOf(QString text);

} // namespace silt
