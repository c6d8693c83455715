#include "app/safety/recovery_file.h"

#include "core/base/text_file.h"
#include "core/formats/files/atomic_file.h"
#include "core/formats/files/save_files.h"

#include <QDataStream>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace camber {
namespace {

constexpr const char* noteKey = "recoveryOf";
constexpr const char* idsKey = "recoveryIds";
constexpr auto streamVersion = QDataStream::Qt_6_4;

/// In tree order, as JSON.
QByteArray idsOf(const Scene& scene)
{
    QJsonArray ids;
    scene.forEach([&](const Node& node) { ids << qint64(node.id); });
    return QJsonDocument(ids).toJson(QJsonDocument::Compact);
}

/// Nothing unless `json` has an id of its own for each node.
std::optional<Scene> withListedIds(const Scene& scene, const QByteArray& json)
{
    constexpr int highestId = 50'000'000;
    const QJsonArray listed = QJsonDocument::fromJson(json).array();
    IdMap ids{{NodeId::Root, NodeId::Root}};
    std::set<int> different;
    scene.forEach([&](const Node& node) {
        const int id = listed.at(qsizetype(ids.size()) - 1).toInt();
        ids[node.id] = NodeId(id);
        if (id > 0 && id < highestId)
            different.insert(id);
    });
    if (std::ssize(different) != scene.nodeCount())
        return std::nullopt;
    Scene unused;
    return withIds(scene, ids, unused);
}

std::optional<Baseline> readRecoveryBaseline(const QString& copy)
{
    QFile file(baselineFileOf(copy));
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    QDataStream stream(&file);
    stream.setVersion(streamVersion);
    Baseline baseline;
    QByteArray bytes;
    QByteArray text;
    QByteArray ids;
    QByteArray readText;
    QList<NodeId> scenery;
    QMap<QString, FileStamp> stamps;
    stream >> baseline.file >> bytes >> text >> ids >> readText >> scenery >> stamps;
    const std::string folder = folderOfFile(baseline.file.toStdString());
    const Result<LoadedScene> loaded = sceneFromText(text.toStdString(), folder);
    std::optional<Scene> scene = loaded ? withListedIds(loaded->scene, ids) : std::nullopt;
    if (stream.status() != QDataStream::Ok || !scene)
        return std::nullopt;
    baseline.bytes = bytes.toStdString();
    baseline.scene = std::move(*scene);
    if (Result<LoadedScene> read = sceneFromText(readText.toStdString(), folder))
        baseline.read = std::move(read->scene);
    baseline.scenery = {scenery.begin(), scenery.end()};
    baseline.stamps = stamps.toStdMap();
    return baseline;
}

/// For a copy that has no baseline: the file as it is now, and the copy's nodes matched by their
/// paths. If the file has changed since the copy was made, nothing is known of what it held, so
/// saving asks about whatever differs.
void startFromFile(RecoveredScene& recovered, const QString& copy)
{
    Result<Baseline> now = readBaseline(recovered.note.file);
    if (!now)
        return;
    IdMap ids = matchNodes(recovered.unsaved, {&now->scene});
    recovered.unsaved = withIds(recovered.unsaved, ids, now->scene);
    recovered.saved.scene = now->scene;
    if (stampOf(now->file).first > stampOf(copy).first) {
        now->scene = Scene();
        now->bytes.clear();
    }
    recovered.saved.baseline = std::make_shared<const Baseline>(std::move(*now));
}

} // namespace

Result<> writeRecoveryCopy(Scene scene, const RecoveryNote& note, const QString& copy)
{
    const QJsonObject json{{"title", note.title}, {"file", note.file}};
    for (const char* key : {noteKey, idsKey})
        takeKey(scene.node(NodeId::Root), key);
    OtherKeys& keys = scene.node(NodeId::Root).otherKeys;
    keys.insert(keys.begin(),
                {{noteKey, QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString()},
                 {idsKey, idsOf(scene).toStdString()}});
    return writeAtomically(copy, sceneToText(scene));
}

Result<> writeRecoveryBaseline(const Baseline& baseline, const QString& copy)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(streamVersion);
    stream << baseline.file << QByteArray::fromStdString(baseline.bytes)
           << QByteArray::fromStdString(sceneToText(baseline.scene)) << idsOf(baseline.scene)
           << QByteArray::fromStdString(baseline.read ? sceneToText(*baseline.read) : "")
           << QList<NodeId>(baseline.scenery.begin(), baseline.scenery.end())
           << QMap<QString, FileStamp>(baseline.stamps);
    return writeAtomically(baselineFileOf(copy), {bytes.data(), std::size_t(bytes.size())});
}

RecoveryNote peekRecoveryNote(const QString& copy)
{
    const QByteArray start = QByteArray("  \"") + noteKey + "\": ";
    QFile file(copy);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(1 << 16) : QByteArray();
    for (const QByteArray& line : head.split('\n')) {
        if (!line.startsWith(start))
            continue;
        const QByteArray json = line.mid(start.size()).chopped(line.endsWith(',') ? 1 : 0);
        const QJsonObject note = QJsonDocument::fromJson(json).object();
        return {note["title"].toString(), note["file"].toString()};
    }
    return {copy};
}

Result<RecoveredScene> readRecoveryCopy(const QString& copy)
{
    Result<std::string> bytes = readFileBytes(pathFromUtf8(copy.toStdString()));
    const RecoveryNote note = peekRecoveryNote(copy);
    const std::string folder = folderOfFile(note.file.toStdString());
    Result<LoadedScene> loaded = bytes ? sceneFromText(std::move(*bytes), folder) : bytes.error();
    if (!loaded) {
        loaded.error().file = copy.toStdString();
        return loaded.error();
    }
    RecoveredScene recovered{.note = note, .unsaved = std::move(loaded->scene)};
    Node& root = recovered.unsaved.node(NodeId::Root);
    takeKey(root, noteKey);
    std::optional<Scene> identified = withListedIds(
        recovered.unsaved, QByteArray::fromStdString(takeKey(root, idsKey).value_or("")));
    std::optional<Baseline> baseline = readRecoveryBaseline(copy);
    if (identified && baseline) {
        recovered.unsaved = std::move(*identified);
        recovered.saved.scene = baseline->scene;
        recovered.saved.baseline = std::make_shared<const Baseline>(std::move(*baseline));
    } else if (!recovered.note.file.isEmpty()) {
        startFromFile(recovered, copy);
    }
    completeScene(recovered.saved);
    return recovered;
}

} // namespace camber
