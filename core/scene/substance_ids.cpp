#include "core/scene/substance_ids.h"

#include "core/scene/tr.h"

#include <QRegularExpression>

namespace silt {
namespace {

/// How many pairs of neighbouring letters two ids share, which survives most slips.
qsizetype likeness(const QString &first, const QString &second)
{
    const QString padded = ' ' + first + ' ';
    const QString other = ' ' + second + ' ';
    qsizetype shared = 0;
    for (qsizetype index = 0; index + 1 < padded.size(); ++index)
        shared += other.contains(padded.mid(index, 2)) ? 1 : 0;
    return 4 * shared - std::abs(first.size() - second.size());
}

} // namespace

QString readNewId(const JsonNode &node)
{
    static const QRegularExpression pattern("\\A[a-z][a-z0-9_-]{0,63}\\z");
    QString id = node.toString();
    if (!pattern.match(id).hasMatch())
        node.fail(Tr::tr("an id is a lower-case letter and up to 63 more letters, digits, - or _"));
    return id;
}

qsizetype readKnownId(const JsonNode &node, const QStringList &ids)
{
    const QString id = node.toString().trimmed().toLower();
    if (const qsizetype index = ids.indexOf(id); index >= 0)
        return index;
    constexpr qsizetype longestId = 64;
    constexpr qsizetype suggestions = 3;
    QStringList nearest = ids;
    std::ranges::stable_sort(nearest, std::greater(), [&](const QString &each) {
        return likeness(id.left(longestId), each);
    });
    node.fail(Tr::tr("there is no material “%1”; the nearest ids are: %2")
                  .arg(node.toString(), nearest.mid(0, suggestions).join(", ")));
}

} // namespace silt
