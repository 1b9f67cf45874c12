#pragma once

#include <QString>

#include <vector>

namespace silt {

/// A scene that comes with Silt.
struct Example
{
    QString id;
    // In the user's language.
    QString name;
    QString suggestion;

    QString scenePath() const { return ":/examples/" + id; }
    QString picturePath() const { return ":/gallery/" + id + ".jpg"; }
};

/// In the order of the gallery.
std::vector<Example> allExamples();

} // namespace silt
