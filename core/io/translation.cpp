#include "core/io/translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace silt {

void installTranslations(const QLocale &locale)
{
    const auto install = [](const QLocale &language, const QString &name, const QString &folder) {
        auto *translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(language, name, "_", folder))
            QCoreApplication::installTranslator(translator);
        return translator->language();
    };
    // English is a translation too, for its plurals. Qt tries the last translator installed first.
    install(QLocale::English, "silt", ":/translations");
    // Qt's own buttons and dialogs use the same language as Silt's translation.
    if (const QString found = install(locale, "silt", ":/translations"); !found.isEmpty())
        install(QLocale(found), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

QString materialText(const std::string &text)
{
    return QCoreApplication::translate("Materials", text.c_str());
}

} // namespace silt
