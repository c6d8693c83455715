#include "app/window/language_menu.h"

#include "app/actions/menu_context.h"
#include "app/common/language.h"
#include "app/common/messages.h"

#include <QMenu>
#include <QSettings>

namespace camber {

void addLanguageActions(QMenu* menu, const MenuContext& context, QSettings& settings)
{
    for (const QString& code : QStringList{QString()} + availableLanguages()) {
        // Each in its own language, so that it can be found from any other.
        const QString name = code.isEmpty() ? App::tr("&System Language")
                             : code == "en" ? QString("English")
                                            : QLocale(code).nativeLanguageName();
        context.actions->add(
            menu,
            {.id = "edit.language." + (code.isEmpty() ? "system" : code),
             .text = name,
             .run =
                 [context, code, &settings] {
                     settings.setValue(languageSetting, code);
                     emit context.workspace->noted(
                         App::tr("The language changes when Camber next starts."));
                 },
             .checked =
                 [code, &settings] { return settings.value(languageSetting).toString() == code; }});
    }
}

} // namespace camber
