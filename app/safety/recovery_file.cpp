#include "app/safety/recovery_file.h"

#include "core/formats/files/atomic_file.h"
#include "core/load/text_file.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace camber {
namespace {

const QByteArray noteKey = "recoveryOf";

RecoveryNote noteFromJson(const QByteArray& json)
{
    const QJsonObject note = QJsonDocument::fromJson(json).object();
    return {
        note["title"].toString(),
        note["file"].toString(),
        {QDateTime::fromMSecsSinceEpoch(note["modified"].toInteger()), note["size"].toInteger()}};
}

} // namespace

Result<> writeRecoveryCopy(Scene scene, const RecoveryNote& note, const QString& copy)
{
    const QJsonObject json{{"title", note.title},
                           {"file", note.file},
                           {"modified", note.stamp.first.toMSecsSinceEpoch()},
                           {"size", note.stamp.second}};
    OtherKeys& keys = scene.node(NodeId::Root).otherKeys;
    std::erase_if(keys, [](const OtherKey& other) { return other.key == noteKey.toStdString(); });
    keys.insert(keys.begin(), {noteKey.toStdString(),
                               QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString()});
    return writeAtomically(copy, sceneToText(scene));
}

RecoveryNote peekRecoveryNote(const QString& copy)
{
    const QByteArray start = "  \"" + noteKey + "\": ";
    QFile file(copy);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(1 << 16) : QByteArray();
    for (const QByteArray& line : head.split('\n')) {
        if (line.startsWith(start))
            return noteFromJson(line.mid(start.size()).chopped(line.endsWith(',') ? 1 : 0));
    }
    return {copy};
}

Result<RecoveredScene> readRecoveryCopy(const QString& copy)
{
    Result<std::string> bytes = readFileBytes(pathFromUtf8(copy.toStdString()));
    Result<LoadedScene> loaded = bytes ? sceneFromText(std::move(*bytes)) : bytes.error();
    if (!loaded) {
        loaded.error().file = copy.toStdString();
        return loaded.error();
    }
    RecoveredScene recovered{peekRecoveryNote(copy), {.scene = std::move(loaded->scene)}};
    std::erase_if(recovered.unsaved.scene.node(NodeId::Root).otherKeys,
                  [](const OtherKey& other) { return other.key == noteKey.toStdString(); });
    if (Result<OpenedScene> saved =
            recovered.note.file.isEmpty() ? Error() : openSceneFile(recovered.note.file)) {
        recovered.unsaved.assets = saved->assets;
        recovered.saved = std::move(*saved);
    }
    completeScene(recovered.unsaved);
    return recovered;
}

} // namespace camber
