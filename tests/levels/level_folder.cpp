#include "tests/levels/level_folder.h"
#include "core/base/text_file.h"
#include <QProcess>

namespace camber::test {

LevelFolder::LevelFolder(const QString& original)
{
    const std::filesystem::path to = pathFromUtf8(folder().toStdString());
    const std::filesystem::path from = pathFromUtf8(original.toStdString());
    // File by file, since the original may be read-only.
    for (const auto& entry : std::filesystem::recursive_directory_iterator(from)) {
        const std::filesystem::path name = entry.path().lexically_relative(from);
        if (entry.is_directory())
            std::filesystem::create_directory(to / name);
        else
            write(QString::fromStdString(utf8FromPath(name)),
                  contentsOf(QString::fromStdString(utf8FromPath(entry.path()))));
    }
}

OpenedScene LevelFolder::open(const QString& name) const
{
    Result<OpenedScene> opened = openSceneFile(path(name));
    if (!opened)
        qFatal("%s", qPrintable(complaintOf(opened)));
    return std::move(*opened);
}

QString LevelFolder::save(OpenedScene& opened, const QString& name) const
{
    Result<PreparedSave> prepared =
        prepareSave({.scene = opened.scene, .baseline = opened.baseline}, path(name));
    if (!prepared)
        return complaintOf(prepared);
    QString said = complaintOf(writeSave(*prepared, path(name)));
    for (const Message& loss : prepared->exported.losses)
        said += QString::fromStdString(loss.english());
    opened.scene = prepared->baseline.scene;
    opened.baseline = std::make_shared<Baseline>(std::move(prepared->baseline));
    return said;
}

void LevelFolder::replace(const QString& name, const QByteArray& from, const QByteArray& to) const
{
    if (!read(name).contains(from))
        qFatal("%s is not in %s", from.data(), qPrintable(name));
    write(name, read(name).replace(from, to));
}

QString LevelFolder::run(const QString& program, const QStringList& arguments) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* home : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
        environment.insert(home, path(".home"));
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    process.waitForFinished(120'000);
    return QString::fromUtf8(process.readAll());
}

const Scenery& sceneryOf(const OpenedScene& opened)
{
    for (const auto& [key, asset] : opened.assets) {
        if (asset.scenery)
            return *asset.scenery;
    }
    qFatal("The scene shows no level.");
}

Node& nodeOf(OpenedScene& opened, std::string_view path)
{
    return opened.scene.node(idOf(opened.scene, path));
}

Curve3D& curveOf(OpenedScene& opened, std::string_view path)
{
    return nodeOf(opened, path).as<Path>()->curve;
}

QStringList changedLines(const QByteArray& before, const QByteArray& after)
{
    QByteArrayList old = before.split('\n');
    QByteArrayList now = after.split('\n');
    for (int end = 0; end < 2; ++end) {
        while (!old.empty() && !now.empty() && old.back() == now.back()) {
            old.pop_back();
            now.pop_back();
        }
        std::ranges::reverse(old);
        std::ranges::reverse(now);
    }
    QStringList lines;
    for (const QByteArray& line : old)
        lines << '-' + QString::fromUtf8(line.trimmed());
    for (const QByteArray& line : now)
        lines << '+' + QString::fromUtf8(line.trimmed());
    return lines;
}

} // namespace camber::test
