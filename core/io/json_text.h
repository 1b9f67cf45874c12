#pragma once

#include <QByteArray>
#include <QString>
#include <optional>
#include <string>

namespace silt {

/// Turns JSON as people save it into strict UTF-8 JSON, with blanks for comments and trailing
/// commas so that every value keeps its line. Throws `Error` for deep nesting, a huge object or a
/// repeated key.
///
/// Debian's nlohmann/json refuses trailing commas, lets a repeated key pass, and does not tell
/// where a value lies, so this pass cannot be left to it.
std::string toStrictJson(const QByteArray &bytes);

/// Returns the position in strict JSON of the closing bracket of a top-level member, which is a
/// list or an object. The key may be in any letter case.
std::optional<std::size_t> endOfMember(const std::string &text, const QString &key);

/// Adds to a message the line on which a value begins, unless the strict JSON `text` has only one
/// line. Values are numbered from 0 in the order of the text.
QString withLineOfValue(const QString &message, const std::string &text, std::size_t value);

} // namespace silt
