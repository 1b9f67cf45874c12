#include "core/experiment/junit.h"

#include <QXmlStreamWriter>

namespace silt {
namespace {

/// Replaces the characters that XML cannot represent with spaces.
QString writable(QString text)
{
    for (QChar &character : text) {
        if (character.category() == QChar::Other_Control || character.isNonCharacter())
            character = u' ';
    }
    return text;
}

void writeTotals(QXmlStreamWriter &xml, std::span<const CheckedScene> scenes)
{
    std::ptrdiff_t tests = 0;
    std::ptrdiff_t failures = 0;
    std::ptrdiff_t errors = 0;
    std::chrono::duration<double> time{};
    for (const auto &[name, result, failure] : scenes) {
        tests += failure ? 1 : std::ssize(result.entries);
        failures += result.unmetCount();
        errors += failure ? 1 : 0;
        time += result.time;
    }
    xml.writeAttribute("tests", QString::number(tests));
    xml.writeAttribute("failures", QString::number(failures));
    xml.writeAttribute("errors", QString::number(errors));
    xml.writeAttribute("time", QString::number(time.count(), 'f', 3));
}

void writeSuite(QXmlStreamWriter &xml, const CheckedScene &scene)
{
    const auto writeCase = [&](const QString &name, const char *problem, const QString &message) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", writable(scene.name));
        xml.writeAttribute("name", writable(name));
        if (problem) {
            xml.writeStartElement(problem);
            xml.writeAttribute("message", writable(message));
            xml.writeCharacters(writable(message));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    };
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", writable(scene.name));
    writeTotals(xml, {&scene, 1});
    if (scene.failure)
        writeCase(scene.name, "error", *scene.failure);
    for (const CheckResult::Entry &entry : scene.result.entries)
        writeCase(entry.title, entry.isMet() ? nullptr : "failure", entry.detail);
    xml.writeEndElement();
}

} // namespace

QByteArray junitOf(std::span<const CheckedScene> scenes)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    writeTotals(xml, scenes);
    for (const CheckedScene &scene : scenes)
        writeSuite(xml, scene);
    xml.writeEndDocument();
    return bytes;
}

} // namespace silt
