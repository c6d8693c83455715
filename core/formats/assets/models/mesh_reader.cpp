#include "core/formats/assets/models/mesh_reader.h"

#include "core/formats/assets/asset_file.h"
#include "core/formats/assets/models/mesh_stream.h"
#include "core/formats/assets/models/model_readers.h"
#include "core/system/process.h"

#include <QCoreApplication>
#include <QProcess>

#include <clocale>

namespace camber {
namespace {

constexpr const char* readerOption = "--read-model";

/// What the reading process may use.
struct Caps {
    qint64 mebibytes = 8192;
    qint64 seconds = 300; ///< Of processor time.
};

/// Assimp has no limits of its own, so a small file gets less, and is refused sooner.
Caps capsForAssimp(const QFile& file)
{
    const qint64 size = file.size() >> 20;
    return {std::min(1024 + 256 * size, Caps().mebibytes), std::min(10 + 4 * size, Caps().seconds)};
}

Error takesTooMuch()
{
    return {{CAMBER_TR("Formats", "The model is damaged, or too large: reading it went past the "
                                  "limit on memory or time. The limit on triangles is %1."),
             triangleLimit}};
}

Result<MeshData> readInThisProcess(QFile& file)
try {
    ProcessCap cap;
    const auto capThisProcess = [&cap](const Caps& caps) { cap.set(caps.mebibytes, caps.seconds); };
    if (isGltfName(file.fileName())) {
        capThisProcess({});
        GltfFile gltf(file);
        return readGltfMesh(gltf);
    }
    capThisProcess(capsForAssimp(file));
    return readWithAssimp(QFileInfo(file), [&] { capThisProcess({}); });
} catch (const std::bad_alloc&) {
    return takesTooMuch();
}

Result<MeshData> readInChildProcess(const QFileInfo& file, const std::stop_token& stop)
{
    if (!meshSuffixes().contains(file.suffix().toLower())) {
        return Error{{CAMBER_TR("Formats", "This is not a kind of model that Camber reads: %1."),
                      listSuffixes(meshSuffixes())}};
    }
    QProcess reader;
    reader.setStandardErrorFile(QProcess::nullDevice());
#ifdef Q_OS_LINUX
    // This name for the program holds even if an upgrade has replaced its file.
    const QString self = "/proc/self/exe";
#else
    const QString self = QCoreApplication::applicationFilePath();
#endif
    reader.start(self, {readerOption, file.absoluteFilePath()});
    if (!reader.waitForStarted(-1))
        return Error{{CAMBER_TR("Formats", "The file cannot be opened: %1."),
                      reader.errorString().toStdString()}};
    std::optional<Result<MeshData>> data = receiveMesh([&](char* to, qint64 size) {
        for (qint64 done = 0; done < size;
             done += std::max<qint64>(0, reader.read(to + done, size - done))) {
            const bool waiting = reader.bytesAvailable() > 0 || reader.waitForReadyRead(50);
            if (stop.stop_requested()
                || (!waiting && reader.state() == QProcess::NotRunning
                    && reader.bytesAvailable() == 0))
                return false;
        }
        return true;
    });
    reader.kill();
    reader.waitForFinished(-1);
    if (data)
        return std::move(*data);
    if (ProcessCap::endedProcess(reader.exitCode()))
        return takesTooMuch();
    return Error{
        {CAMBER_TR("Formats", "The file is damaged, cut short or not %1: its reader crashed."),
         file.suffix().toUpper().toStdString()}};
}

} // namespace

Result<std::shared_ptr<const Mesh>> readMesh(const QString& file, const std::stop_token& stop)
{
    return readAsset(file, [&](QFile& opened) -> Result<std::shared_ptr<const Mesh>> {
        CAMBER_TRY_SET(MeshData data, readInChildProcess(QFileInfo(opened), stop));
        return std::make_shared<const Mesh>(std::move(data.vertices), std::move(data.triangles),
                                            std::move(data.parts));
    });
}

Result<MeshData> readMeshData(const QString& file, const std::stop_token& stop)
{
    return readAsset(file,
                     [&](QFile& opened) { return readInChildProcess(QFileInfo(opened), stop); });
}

std::optional<int> runAsMeshReader(int argc, char** argv)
{
    if (argc != 3 || std::string_view(argv[1]) != readerOption)
        return std::nullopt;
    const QCoreApplication application(argc, argv); // For the plug-ins that read textures.
    std::setlocale(LC_NUMERIC, "C");
    useRawOutput();
    QFile output;
    if (!output.open(stdout, QIODevice::WriteOnly))
        return 1;
    sendMesh(readAsset(QCoreApplication::arguments().back(), readInThisProcess), output);
    return 0;
}

bool isGltfName(const QString& file)
{
    return file.endsWith(".gltf", Qt::CaseInsensitive)
           || file.endsWith(".glb", Qt::CaseInsensitive);
}

QStringList meshSuffixes()
{
    return {"gltf", "glb", "obj", "fbx"};
}

} // namespace camber
