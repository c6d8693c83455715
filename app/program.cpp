#include "app/program.h"
#include "app/cli/command.h"
#include "app/common/language.h"
#include "app/private_display.h"
#include "app/qa/qa_command.h"
#include "app/safety/recovery.h"
#include "app/safety/scene_watcher.h"
#include "app/window/main_window.h"
#include "viewport/gl/widget/gl_support.h"

#include <QApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

#include <QDir>
#include <QFontDatabase>
#include <QLoggingCategory>
#include <clocale>

namespace camber {
namespace {

/// `camber [FILE…]`.
Command editorCommand()
{
    return {"", CAMBER_TR("Command", "Opens the editor."),
            [](QCommandLineParser& parser) {
                parser.addPositionalArgument("FILE", App::tr("Any files that Camber reads."),
                                             "[FILE…]");
            },
            [](const QCommandLineParser& parser) -> Result<int> {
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

std::vector<Command> namedCommands()
{
    return {infoCommand(),    sampleCommand(), routeCommand(),         simulateCommand(),
            convertCommand(), exportCommand(), checkCommand(),         screenshotCommand(),
            qaCommand(),      schemaCommand(), luaDefinitionsCommand()};
}

void prepare()
{
    // Qt has just adopted the user's locale, in which libraries would misread a file's numbers.
    std::setlocale(LC_NUMERIC, "C");
    // Lua's `<` on strings goes by this, and a script must do the same for every user.
    std::setlocale(LC_COLLATE, "C");
    useLanguage();
}

QString helpFor(const Command& command, const QCommandLineParser& parser)
{
    QString help = parser.helpText();
    const QString program = QCoreApplication::arguments().front();
    if (const qsizetype at = help.indexOf(program); at >= 0)
        help.replace(at, program.size(), QString("camber %1").arg(command.name).trimmed());
    if (*command.name)
        return help;
    help += '\n' + App::tr("Commands, each with its own --help:") + '\n';
    for (const Command& each : namedCommands())
        help += QString("  %1 %2\n").arg(each.name, -16).arg(translated(each.summary));
    return help;
}

/// Returns an exit code if there is nothing more to do.
std::optional<int> parseArguments(const Command& command, QCommandLineParser& parser)
{
    parser.setApplicationDescription(translated(command.summary));
    parser.addOption({{"h", "help"}, App::tr("Show this help.")});
    if (!*command.name)
        parser.addOption({"version", App::tr("Show the version.")});
    command.declare(parser);
    if (command.readsPoints)
        declareImportOptions(parser);
    QStringList arguments = QCoreApplication::arguments();
    if (*command.name)
        arguments.removeAt(1);
    if (!parser.parse(arguments))
        return refuse(parser.errorText() + ' ' + App::tr("See --help."));
    if (parser.isSet("help")) {
        printResult(helpFor(command, parser).toStdString());
        return Success;
    }
    if (const Result<ImportOptions> options = importOptionsOf(parser); !options)
        return refuse(options.error());
    if (*command.name)
        return std::nullopt;
    if (parser.isSet("version")) {
        printResult("camber " CAMBER_VERSION "\n");
        return Success;
    }
    const QString first = parser.positionalArguments().value(0);
    if (first.contains(QRegularExpression("^[a-z-]+$")) && !QFileInfo::exists(first))
        return refuse(App::tr("\"%1\" is neither a command nor a file. See --help.").arg(first));
    if (!hasDisplay() && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        return refuse(App::tr("There is no display to open the editor on. The commands work "
                              "without one: see --help."));
    return std::nullopt;
}

int runCommand(const Command& command, const QCommandLineParser& parser)
{
    const Result<int> code = command.run(parser);
    return code ? *code : refuse(code.error());
}

} // namespace

int runProgram(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("Camber");
    QCoreApplication::setApplicationName("Camber");
    QCoreApplication::setApplicationVersion(CAMBER_VERSION);
    Command command = editorCommand();
    for (const Command& each : namedCommands()) {
        if (argc > 1 && std::string_view(argv[1]) == each.name)
            command = each;
    }

    // A build machine often lacks a runtime folder, a locale or fonts, none of which a command
    // needs. QT_LOGGING_RULES overrides this.
    if (*command.name)
        QLoggingCategory::setFilterRules("*.warning=false\n*.info=false");

    // Arguments are checked before any display is needed, so that --help works anywhere.
    QCommandLineParser parser;
    {
        QCoreApplication application(argc, argv);
        prepare();
        if (const std::optional<int> code = parseArguments(command, parser))
            return *code;
        if (!command.draws)
            return runCommand(command, parser);
    }
    std::optional<PrivateDisplay> display;
    if (*command.name && !hasDisplay()) {
        if (const Result<> started = display.emplace().start(); !started)
            return refuse(started.error());
    }
    requestOpenGl();
    int nameOnly = 1;
    QApplication application(nameOnly, argv);
    // Wayland finds the window's icon by this.
    QGuiApplication::setDesktopFileName("camber");
    // A download brings the interface's font with it.
    for (const QFileInfo& font :
         QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList({"*.otf"}))
        QFontDatabase::addApplicationFont(font.filePath());
    prepare();
    return runCommand(command, parser);
}

} // namespace camber
