#include "core/scene/translation.h"

#include <QCoreApplication>
#include <QTranslator>

namespace silt {

void installTranslations(const QLocale &locale)
{
    // English is a translation too, for its plurals. The one installed last is asked first.
    for (const QLocale &language : {QLocale(QLocale::English), locale}) {
        auto *translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(language, "silt", "_", ":/translations"))
            QCoreApplication::installTranslator(translator);
    }
}

QString materialText(const std::string &text)
{
    return QCoreApplication::translate("Materials", text.c_str());
}

} // namespace silt
