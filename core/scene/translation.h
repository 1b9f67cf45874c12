#pragma once

#include <QString>

#include <QLocale>

namespace silt {

/// Makes `tr()` speak a locale's language where Silt does, and English otherwise.
void installTranslations(const QLocale &locale = QLocale());

/// A material's name, category or description, in the user's language if it is a built-in one.
QString materialText(const std::string &text);

} // namespace silt
