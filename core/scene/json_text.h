#pragma once

#include <QByteArray>
#include <string>

namespace silt {

/// JSON as people and their editors save it, made fit for a strict parser: UTF-8 without a
/// byte-order mark, with blanks for comments and trailing commas so that places stay the same.
/// Throws `Error` for what that parser would take too long over or let pass: deep nesting, huge
/// objects, and a key that appears twice.
std::string toStrictJson(const QByteArray &bytes);

} // namespace silt
