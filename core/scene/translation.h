#pragma once

#include <QLocale>

namespace silt {

/// Makes `tr()` speak a locale's language where Silt does, and English otherwise.
void installTranslations(const QLocale &locale = QLocale());

} // namespace silt
