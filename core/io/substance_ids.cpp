#include "core/io/substance_ids.h"

#include "core/io/text.h"
#include "core/io/tr.h"

#include <QRegularExpression>

namespace silt {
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
    node.fail(Tr::tr("there is no material “%1”; the nearest ids are: %2")
                  .arg(node.toString(), nearestOf(ids, id)));
}

} // namespace silt
