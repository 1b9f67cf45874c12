#pragma once

#include <QByteArray>
#include <QString>
#include <optional>
#include <string>

namespace silt {

/// JSON as people and their editors save it, made fit for a strict parser: UTF-8 without a
/// byte-order mark, with blanks for comments and trailing commas so that places stay the same.
/// Throws `Error` for what that parser would take too long over or let pass: deep nesting, huge
/// objects, and a key that appears twice.
std::string toStrictJson(const QByteArray &bytes);

/// In such a text, the closing bracket of the list or object that the outermost object has under a
/// key of any letter case.
std::optional<std::size_t> endOfMember(const std::string &text, const QString &key);

/// Adds the line on which a value of such a text begins, if it has several. Values count from 0 in
/// the order of the text.
QString withLineOfValue(const QString &message, const std::string &text, std::size_t value);

} // namespace silt
