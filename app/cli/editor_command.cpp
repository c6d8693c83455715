#include "app/cli/command.h"
#include "app/window/main_window.h"

#include <QApplication>
#include <QSettings>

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
                MainWindow window(settings);
                window.show();
                for (const QString& file : parser.positionalArguments())
                    window.files().open(file, *importOptionsOf(parser));
                return QApplication::exec();
            },
            true};
}

} // namespace camber
