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
    int (*run)(const QCommandLineParser& parser);
    /// Whether it draws, and so needs a QApplication and a display.
    bool draws = false;
};

[[nodiscard]] Command infoCommand();
[[nodiscard]] Command sampleCommand();
[[nodiscard]] Command simulateCommand();
[[nodiscard]] Command screenshotCommand();
[[nodiscard]] Command qaCommand();
/// `camber [FILE…]`.
[[nodiscard]] Command editorCommand();

/// The whole program: picks the command, and returns the exit code.
int runProgram(int argc, char** argv);

// As UTF-8, whatever the locale.
void printResult(std::string_view text);
void printDiagnostic(const QString& line);
/// Prints the error and returns BadInput.
int refuse(const Error& error);
int refuse(const QString& why);

/// Opens the one FILE argument, and prints the scene's problems as warnings.
Result<OpenedScene> openArgument(const QCommandLineParser& parser);
/// The value of an option that names a file to write. Refuses the FILE that is being read.
Result<QString> outputArgument(const QCommandLineParser& parser, const QString& option);
/// A node by its path, or by its name if only one has it.
Result<NodeId> findNode(const Scene& scene, const QString& name);

// Numbers always have a decimal point here. `what` is what an error calls the text.
Result<double> numberArgument(const QString& text, const QString& what, double min, double max);
Result<std::vector<double>> numberList(const QString& text, const QString& what);
/// "1280x720".
Result<QSize> sizeArgument(const QString& text, const QString& what);

/// A vector as a JSON list of its first `dimension` numbers.
[[nodiscard]] std::string jsonVector(const Vec3& vector, int dimension);
/// Quoted where needed, and never read as a formula by a spreadsheet.
[[nodiscard]] std::string csvText(const std::string& text);

} // namespace camber
