#include "editor/document/step_text.h"

#include "editor/document/layer_tree.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace silt {
namespace {

QString shortNameOf(const QString &name)
{
    constexpr int maxLength = 20;
    // A line break would also end the text, as an undo command keeps a second one behind it.
    QString line = name.simplified();
    if (line.size() <= maxLength)
        return line;
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, line);
    letters.setPosition(maxLength);
    return line.left(letters.toPreviousBoundary()).trimmed() + u'…';
}

bool addsOrRepaintsCurrentLayer(const Draft &before, const Draft &after)
{
    const std::vector<Layer> &old = before.design.layers;
    if (after.design.layers.size() != old.size())
        return after.design.layers.size() == old.size() + 1 && !layers::isGroupCurrent(after);
    // A change of the setup, such as a resize, is about all the layers.
    return after.design.setup == before.design.setup
           && std::ranges::find(old, after.layer().content, &Layer::content) == old.end();
}

} // namespace

QString stepText(const QString &text, const QString &name)
{
    const QString detail = shortNameOf(name);
    return detail.isEmpty() ? text : text + " · " + detail;
}

QString stepTextWithLayer(const QString &text, const Draft &before, const Draft &after)
{
    if (!addsOrRepaintsCurrentLayer(before, after))
        return text;
    const QString &name = after.layer().name;
    const QRegularExpression asWords(R"((?<!\w))" + QRegularExpression::escape(shortNameOf(name))
                                     + R"((?!\w))");
    return text.contains(asWords) ? text : stepText(text, name);
}

} // namespace silt
