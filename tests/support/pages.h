#pragma once

#include <QJsonObject>

namespace silt::test {

/// Returns the data in an exported web page.
QJsonObject gameIn(const QString &path);

} // namespace silt::test
