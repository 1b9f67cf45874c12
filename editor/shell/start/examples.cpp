#include "editor/shell/start/examples.h"

#include "core/io/files.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace silt {

std::vector<Example> allExamples()
{
    const auto translated = [](const QJsonValue &text) {
        return QCoreApplication::translate("Examples", text.toString().toUtf8().constData());
    };
    const QJsonDocument gallery = QJsonDocument::fromJson(readFile(":/gallery/gallery.json"));
    std::vector<Example> examples;
    for (const QJsonValue entry : gallery["examples"].toArray())
        examples.push_back({entry["id"].toString(), translated(entry["name"]),
                            translated(entry["description"]), entry["group"] == "levels",
                            entry["project"].toBool()});
    return examples;
}

} // namespace silt
