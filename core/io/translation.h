#pragma once

#include <QString>

#include <QLocale>

namespace silt {

/// Makes `tr()` use the locale's language if Silt has a translation for it, and English otherwise.
void installTranslations(const QLocale &locale = QLocale());

/// Translates a built-in material's name, category or description. Other text stays as it is.
QString materialText(const std::string &text);

} // namespace silt
