#include "app/cli/command.h"
#include "app/common/language.h"
#include "app/safety/recovery.h"
#include "app/safety/scene_watcher.h"
#include "app/window/main_window.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>

namespace camber {

Command editorCommand()
{
    return {"", CAMBER_TR("Command", "Opens the editor."),
            [](QCommandLineParser& parser) {
                parser.addPositionalArgument("FILE", App::tr("Any files that Camber reads."),
                                             "[FILE…]");
            },
            [](const QCommandLineParser& parser) {
                QSettings settings;
                useLanguage(settings.value(languageSetting).toString());
                MainWindow window(settings);
                Recovery recovery(
                    window.workspace(), &window,
                    QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
                        + "/recovery");
                SceneWatcher watcher(window.workspace(), &window);
                window.show();
                recovery.offerLeftovers();
                for (const QString& file : parser.positionalArguments())
                    window.files().open(file, *importOptionsOf(parser));
                return QApplication::exec();
            },
            true};
}

} // namespace camber
