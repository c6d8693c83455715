// Gives a script a process of its own.
#include "app/qa/journal.h"
#include "app/qa/script_run.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QTranslator>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#endif

namespace camber::qa {
namespace {

QProcessEnvironment pinnedEnvironment(const QTemporaryDir& home)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    const QRegularExpression personal(
        "^(LANG|LC_|FONTCONFIG_|FREETYPE_|KDE_|GNOME_|DESKTOP_SESSION|XDG_CURRENT_DESKTOP"
        "|QT_(.*SCALE_|DEVICE_PIXEL|USE_PHYSICAL_DPI|STYLE_|QPA_PLATFORMTHEME|IM_MODULE))");
    for (const QString& name : environment.keys().filter(personal))
        environment.remove(name);
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("QT_ENABLE_HIGHDPI_SCALING", "0");
    environment.insert("QT_FONT_DPI", "96");
#ifdef Q_OS_WIN
    // Text is then drawn as on Linux, whatever the user's ClearType settings.
    environment.insert("QT_QPA_PLATFORM", "windows:fontengine=freetype");
#endif
    // Qt's file dialog keeps settings of its own, and so does fontconfig.
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
        environment.insert(name, home.path());
    // So that a killed process leaves no temporary files.
    for (const char* name : {"TMPDIR", "TMP", "TEMP"})
        environment.insert(name, QDir::toNativeSeparators(home.path()));
    return environment;
}

QByteArray pictureBytes(const QString& name)
{
    QFile file(name);
    return !name.isEmpty() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Empty if the process did all that it should.
QString mishapOf(QProcess& process, double seconds)
{
    if (!process.waitForStarted(-1))
        return App::tr("Its process did not start: %1").arg(process.errorString());
    if (!process.waitForFinished(seconds > 0 ? static_cast<int>(std::ceil(seconds * 1000)) : -1)
        && process.state() != QProcess::NotRunning) {
        process.kill();
        process.waitForFinished(-1);
        return App::tr("The script was stopped at its time limit of %1 s.").arg(seconds);
    }
    if (process.exitStatus() == QProcess::CrashExit)
        return App::tr("The editor crashed.");
    return process.exitCode() == 0
               ? QString()
               : App::tr("The editor ended with the code %1.").arg(process.exitCode());
}

} // namespace

ScriptResult runInOwnProcess(const Script& script, const QStringList& arguments, double seconds)
{
    const QTemporaryDir home;
    const QString journal = home.filePath("journal");
    QProcess process;
    process.setProcessEnvironment(pinnedEnvironment(home));
    process.setProcessChannelMode(QProcess::ForwardedChannels);
#ifdef Q_OS_LINUX
    process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
    QElapsedTimer clock;
    clock.start();
    process.start(QCoreApplication::applicationFilePath(),
                  QStringList{"qa", "--journal=" + journal} + arguments);
    QString mishap = mishapOf(process, seconds);

    Journal::Contents told = Journal::read(journal);
    if (mishap.isEmpty() && !told.ended)
        mishap = App::tr("The editor ended before the script did.");
    ScriptResult result{.file = script.file.filePath(),
                        .seconds = double(clock.elapsed()) / 1000,
                        .broke = !mishap.isEmpty()};
    if (result.broke)
        told.faults.push_back({told.ended ? std::nullopt : told.lastStep, {mishap}});
    for (const auto& [step, failure, picture] : told.faults) {
        const QString text = step && *step < script.lines.size()
                                 ? faultText(script, script.lines[*step], failure.why)
                                 : QDir::toNativeSeparators(result.file) + ": " + failure.why;
        result.faults.push_back({text, picture, pictureBytes(picture)});
        result.code = std::max(result.code, failure.badScript ? BadInput : CheckFailed);
    }
    // Read now, since the next script may write the same files.
    for (const Comparison& each : told.comparisons) {
        result.pictures.push_back({each, pictureBytes(each.baseline), pictureBytes(each.actual),
                                   pictureBytes(each.difference)});
    }
    return result;
}

void pinAppearance()
{
    qDeleteAll(qApp->findChildren<QTranslator*>());
    QLocale::setDefault(QLocale::c());
    QApplication::setLayoutDirection(Qt::LeftToRight);
    // The theme puts Inter in its place, where that is installed.
    QFont font("DejaVu Sans");
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(
        static_cast<QFont::StyleStrategy>(QFont::PreferAntialias | QFont::NoSubpixelAntialias));
    QApplication::setFont(font);
}

} // namespace camber::qa
