#include "app/play/video.h"

#include "core/base/text_file.h"
#include "core/formats/files/format_table.h"
#include "viewport/gl/widget/gl_support.h"
#include "viewport/tools/playback/playback.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace camber {
namespace {

struct FilmFormat {
    int longSide;
    int rate;
    QStringList encoding; ///< For ffmpeg.
};

FilmFormat filmFormatOf(const QString& file)
{
    // A GIF's frames last whole hundredths of a second.
    if (hasSuffix(file, {"gif"}))
        return {640, 25, {"-vf", "split[a][b];[a]palettegen[p];[b][p]paletteuse"}};
    return {1280, 30, {"-pix_fmt", "yuv420p"}};
}

/// Most codecs need even sides.
Vec2 filmSize(const Film& film, const FilmFormat& format)
{
    const double aspect = film.scene.node(film.camera).as<Camera>()->aspect;
    return 2
           * (Vec2(aspect, 1) * format.longSide / std::max(aspect, 1.0) / 2).array().round().max(1);
}

Result<> drawFilm(const Film& film, const FilmFormat& format, QOffscreenSurface& surface,
                  const std::stop_token& stop, const std::function<Result<>(const QImage&)>& take)
{
    const auto ignore = [](const auto&) {};
    Simulation simulation(film.scene, film.assets, Simulation::defaultRate,
                          {readScript, ignore, ignore, ignore});
    ViewContents frame;
    int count = 0;
    const auto next = [&]() -> const ViewContents* {
        const double time = film.from + double(count++) / format.rate;
        while (simulation.time() + 1 < time && !stop.stop_requested())
            simulation.step();
        if (time > film.to + 1e-6 || stop.stop_requested())
            return nullptr;
        simulation.runTo(time);
        const ShownScene shown{simulation.scene(), simulation.cache(), film.assets};
        frame.paint(shown, viewThrough(shown, film.camera, filmSize(film, format)),
                    {.dimension = film.scene.node(film.camera).dimension(),
                     .marks = false,
                     .thinPaths = false});
        return &frame;
    };
    CAMBER_TRY(renderFrames(surface, RenderStyle::dark(), next, take));
    return stop.stop_requested() ? Result<>(Error{CAMBER_TR("Video", "It was cancelled.")})
                                 : Result<>();
}

Result<> encodeFilm(const Film& film, const QString& file, QOffscreenSurface& surface,
                    const std::stop_token& stop)
{
    const FilmFormat format = filmFormatOf(file);
    const Vec2 size = filmSize(film, format);
    QProcess ffmpeg;
    ffmpeg.start(QStandardPaths::findExecutable("ffmpeg"),
                 QStringList{"-loglevel", "error", "-f", "rawvideo", "-pix_fmt", "rgba", "-s",
                             QString("%1x%2").arg(size.x()).arg(size.y()), "-r",
                             QString::number(format.rate), "-i", "pipe:0"}
                     + format.encoding + QStringList{"file:" + file});
    const auto failure = [&] {
        ffmpeg.waitForFinished(1000);
        const QByteArray said = ffmpeg.readAllStandardError().trimmed().right(600);
        return Error{{CAMBER_TR("Video", "ffmpeg failed: %1"),
                      said.isEmpty() ? ffmpeg.errorString().toStdString() : said.toStdString()}};
    };
    if (!ffmpeg.waitForStarted())
        return failure();
    const Result<> drawn =
        drawFilm(film, format, surface, stop, [&](const QImage& image) -> Result<> {
            const QImage pixels = image.convertToFormat(QImage::Format_RGBX8888);
            ffmpeg.write(reinterpret_cast<const char*>(pixels.constBits()), pixels.sizeInBytes());
            while (ffmpeg.bytesToWrite() > 0 && ffmpeg.state() == QProcess::Running
                   && !stop.stop_requested())
                ffmpeg.waitForBytesWritten(100);
            return ffmpeg.state() == QProcess::Running ? Result<>() : failure();
        });
    ffmpeg.closeWriteChannel();
    while (ffmpeg.state() != QProcess::NotRunning && !ffmpeg.waitForFinished(100)) {
        if (!drawn || stop.stop_requested())
            ffmpeg.kill();
    }
    CAMBER_TRY(drawn);
    return ffmpeg.exitStatus() == QProcess::NormalExit && ffmpeg.exitCode() == 0 ? Result<>()
                                                                                 : failure();
}

} // namespace

QStringList filmSuffixes()
{
    return QStandardPaths::findExecutable("ffmpeg").isEmpty()
               ? QStringList{"png"}
               : QStringList{"mp4", "webm", "gif", "png"};
}

Result<QString> saveFilm(const Film& film, const QString& file, QOffscreenSurface& surface,
                         const std::stop_token& stop)
{
    if (!hasSuffix(file, filmSuffixes())) {
        return Error{
            filmSuffixes().size() > 1
                ? Message(CAMBER_TR("Video", "Its name must end in .mp4, .webm, .gif or .png."))
                : Message(CAMBER_TR("Video", "Videos need ffmpeg, which is not installed. For "
                                             "numbered pictures, end the name in .png."))};
    }
    const QFileInfo info(file);
    const Error unwritable{CAMBER_TR("Video", "Its folder cannot be written to.")};
    const QTemporaryDir work(info.dir().filePath(".camber-XXXXXX"));
    if (!work.isValid())
        return unwritable;
    const QString made = work.filePath("film." + info.suffix().toLower());
    QString name = info.absoluteFilePath();
    if (hasSuffix(file, {"png"})) {
        const QString stem = info.dir().absoluteFilePath(info.completeBaseName());
        name = stem;
        for (int number = 2; QFileInfo::exists(name); ++number)
            name = stem + ' ' + QString::number(number);
        QDir().mkdir(made);
        int count = 0;
        CAMBER_TRY(drawFilm(film, filmFormatOf(file), surface, stop, [&](const QImage& image) {
            return image.save(made + QString("/%1.png").arg(count++, 5, 10, QChar('0')))
                       ? Result<>()
                       : unwritable;
        }));
    } else {
        CAMBER_TRY(encodeFilm(film, made, surface, stop));
    }
    std::error_code failed;
    std::filesystem::rename(pathFromUtf8(made.toStdString()), pathFromUtf8(name.toStdString()),
                            failed);
    return failed ? Result<QString>(unwritable) : name;
}

} // namespace camber
