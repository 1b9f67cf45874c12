#include "editor/document/step_text.h"

#include "core/io/tr.h"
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

/// Leaves out the layers that only follow others, unless one is the current layer.
QStringList namesOfLayersChanged(const Draft &before, const Draft &after)
{
    const std::vector<Layer> &old = before.design.layers;
    const std::vector<Layer> &now = after.design.layers;
    if (now.size() == old.size() + 1 && !layers::isGroupCurrent(after)) {
        const Layer &added = *std::ranges::mismatch(old, now, {}, &Layer::name, &Layer::name).in2;
        return {added.name};
    }
    if (now.size() != old.size() || after.design.setup->size() != before.design.setup->size())
        return {};
    QStringList names;
    for (const Layer &layer : now) {
        const bool follows = layer.copied || layer.content->hasRules();
        if ((!follows || &layer == &after.layer())
            && std::ranges::find(old, layer.content, &Layer::content) == old.end())
            names.append(layer.name);
    }
    return names;
}

} // namespace

QString stepText(const QString &text, const QString &name)
{
    const QString detail = shortNameOf(name);
    return detail.isEmpty() ? text : text + " · " + detail;
}

QString stepTextWithLayer(const QString &text, const Draft &before, const Draft &after)
{
    const QStringList names = namesOfLayersChanged(before, after);
    if (names.size() != 1)
        return names.isEmpty() ? text : stepText(text, Tr::tr("%1 Layers").arg(names.size()));
    const QString &name = names.first();
    const QRegularExpression asWords(R"((?<!\w))" + QRegularExpression::escape(shortNameOf(name))
                                     + R"((?!\w))");
    return text.contains(asWords) ? text : stepText(text, name);
}

} // namespace silt
