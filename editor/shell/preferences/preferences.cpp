#include "editor/shell/preferences/preferences.h"

#include "core/io/tr.h"
#include "editor/shell/preferences/settings.h"
#include "editor/shell/preferences/theme.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/messages.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>

namespace silt {
namespace {

template<typename Value>
QAction *addChoices(QMenu &parent, const QString &title,
                    const std::vector<std::pair<Value, ActionSpec>> &choices, const Value &current,
                    void (*choose)(const Value &))
{
    QMenu *menu = parent.addMenu(title);
    auto *group = new QActionGroup(menu);
    for (const auto &choice : choices) {
        QAction *action = createAction(group, choice.second, [=] { choose(choice.first); });
        action->setCheckable(true);
        action->setChecked(choice.first == current);
        menu->addAction(action);
    }
    return menu->menuAction();
}

void chooseTheme(const Theme &theme)
{
    settings::setTheme(theme);
    applyColours(theme);
}

void chooseLanguage(const std::optional<QLocale> &language)
{
    settings::setLanguage(language);
    showWarnings(QApplication::activeWindow(),
                 {Tr::tr("The language changes when you next start Silt.")});
}

} // namespace

QList<QAction *> addPreferences(QMenu &menu)
{
    return {addChoices<Theme>(menu, Tr::tr("T&heme"),
                              {{Theme::Dark, {"theme.dark", Tr::tr("&Dark")}},
                               {Theme::Light, {"theme.light", Tr::tr("&Light")}}},
                              settings::theme(), chooseTheme),
            // Each language has its own name, for someone who cannot read the present one.
            addChoices<std::optional<QLocale>>(
                menu, Tr::tr("La&nguage"),
                {{std::nullopt, {"language.system", Tr::tr("As the &System")}},
                 {QLocale("en"), {"language.en", "English"}},
                 {QLocale("de"), {"language.de", "Deutsch"}},
                 {QLocale("es"), {"language.es", "Español"}},
                 {QLocale("zh_CN"), {"language.zh_CN", "简体中文"}}},
                settings::language(), chooseLanguage)};
}

} // namespace silt
