#pragma once

#include <QString>

#include <vector>

namespace silt {

/// A scene or a project that comes with Silt.
struct Example
{
    QString id;
    // The name and the suggestion are in the user's language.
    QString name;
    QString suggestion;
    bool isLevel = false;
    bool isProject = false;

    QString scenePath() const { return ":/examples/" + id; }
    QString projectPath() const { return scenePath() + ".siltproject"; }
    QString picturePath() const { return ":/gallery/" + id + ".jpg"; }
};

/// Returns the examples in the order of the gallery.
std::vector<Example> allExamples();

} // namespace silt
