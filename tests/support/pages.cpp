#include "tests/support/pages.h"

#include "core/io/files.h"

#include <QJsonDocument>

namespace silt::test {

QJsonObject gameIn(const QString &path)
{
    const QByteArray page = readFile(path);
    const QByteArray opening = "id=\"game\">";
    const qsizetype start = page.indexOf(opening) + opening.size();
    return QJsonDocument::fromJson(page.mid(start, page.indexOf("</script", start) - start))
        .object();
}

} // namespace silt::test
