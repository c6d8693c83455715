#pragma once

// What the commands of the `camber` program share.
#include "app/common/messages.h"
#include "core/formats/files/scene_files.h"

#include <QCommandLineParser>
#include <QSize>

namespace camber {

enum ExitCode { Success = 0, CheckFailed = 1, BadInput = 2 };

struct Command {
    const char* name;
    Text summary;
    /// Adds its options and arguments.
    void (*declare)(QCommandLineParser& parser);
    /// Gives an ExitCode. An error is printed by the caller, and counts as BadInput.
    Result<int> (*run)(const QCommandLineParser& parser);
    /// Whether it draws, and so needs a QApplication and a display.
    bool draws = false;
    /// Whether it takes --open, --closed, --plane, --columns and --axes.
    bool readsPoints = true;
};

[[nodiscard]] Command infoCommand();
[[nodiscard]] Command sampleCommand();
[[nodiscard]] Command routeCommand();
[[nodiscard]] Command simulateCommand();
[[nodiscard]] Command convertCommand();
[[nodiscard]] Command exportCommand();
[[nodiscard]] Command screenshotCommand();
[[nodiscard]] Command checkCommand();
[[nodiscard]] Command schemaCommand();
[[nodiscard]] Command luaDefinitionsCommand();

// As UTF-8, whatever the locale.
void printResult(std::string_view text);
void printDiagnostic(const QString& line);
/// Prints the error and returns BadInput.
int refuse(const Error& error);
int refuse(const QString& why);
void warn(const QString& text);

void declareImportOptions(QCommandLineParser& parser);
Result<ImportOptions> importOptionsOf(const QCommandLineParser& parser);
/// Opens a file in any format, and prints what was skipped as warnings. `axesAreOutput` says that
/// --axes is for a file that will be written.
Result<OpenedScene> openFile(const QCommandLineParser& parser, const QString& file,
                             bool axesAreOutput = false);
/// The FILE arguments, with each folder replaced by what `find` gives of it: by default its scenes
/// and levels. A folder with nothing is an error, and so is giving no FILE.
Result<QStringList> fileArguments(const QCommandLineParser& parser,
                                  QStringList (*find)(const QString& folder) = nullptr);
/// Whether it was asked to say nothing but what fails.
[[nodiscard]] bool isQuiet(const QCommandLineParser& parser);
/// Opens the one FILE argument, and prints the scene's problems as warnings.
Result<OpenedScene> openArgument(const QCommandLineParser& parser);
void warnOfProblems(const QString& file, const OpenedScene& opened);
/// Refuses to let `option` write over a FILE argument.
Result<> checkNotAnInput(const QCommandLineParser& parser, const QString& option,
                         const QString& output);

// Numbers always have a decimal point here. `what` is what an error calls the text.
Result<double> numberArgument(const QString& text, const QString& what, double min, double max);
Result<std::vector<double>> numberList(const QString& text, const QString& what);
/// "1280x720".
Result<QSize> sizeArgument(const QString& text, const QString& what);

/// A vector as a JSON list of its first `dimension` numbers.
[[nodiscard]] std::string jsonVector(const Vec3& vector, int dimension);

} // namespace camber
