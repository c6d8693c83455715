#include "tests/imports/imported.h"

namespace camber::test {
namespace {

QString lineFor(const Error& error)
{
    return QString("%1:%2: ").arg(error.place.line).arg(error.place.column)
           + QString::fromStdString(error.message.english());
}

} // namespace

Imported::Imported(Importer importer, const QByteArray& bytes, const ImportOptions& options,
                   const QString& file)
{
    Result<LoadedScene> loaded = importer({bytes.toStdString(), file.toStdString(), options});
    if (!loaded) {
        error = lineFor(loaded.error());
        return;
    }
    for (const Error& warning : loaded->warnings)
        warnings += lineFor(warning) + '\n';
    scene = std::move(loaded->scene);
    scene.forEach([&](const Node& each) {
        if (each.as<Path>())
            paths.push_back(each.id);
    });
    const std::string saved = sceneToText(scene);
    const Result<LoadedScene> reopened = sceneFromText(saved);
    if (!reopened || sceneToText(reopened->scene) != saved)
        qFatal("An imported scene does not survive saving:\n%.2000s", saved.c_str());
}

double Imported::totalLength() const
{
    double total = 0;
    for (int i = 0; i < std::ssize(paths); ++i)
        total += length(i);
    return total;
}

QStringList Imported::names() const
{
    QStringList result;
    for (const NodeId id : paths)
        result << QString::fromStdString(scene.pathOf(id));
    return result;
}

Written::Written(Exporter exporter, const Scene& scene, const ExportOptions& options)
{
    const Assets assets;
    SceneCache cache;
    cache.update(scene, assets);
    const Result<Exported> exported = exporter({scene, cache, assets, "/nowhere/out", options});
    if (!exported) {
        error = lineFor(exported.error());
        return;
    }
    bytes = QByteArray::fromStdString(exported->bytes);
    for (const Message& loss : exported->losses)
        losses += QString::fromStdString(loss.english()) + '\n';
}

} // namespace camber::test
