#pragma once

#include <QStringList>
#include <functional>

namespace silt {

/// Calls `visit(line, fields)` for each row of a table as an editor or a spreadsheet saves it, with
/// commas, semicolons or tabs. Fields are trimmed. Empty lines, and comments after # or //, are
/// passed over. Throws `Error`.
void readCsv(const QByteArray &bytes, qsizetype maxFields,
             const std::function<void(qsizetype, const QStringList &)> &visit);

} // namespace silt
