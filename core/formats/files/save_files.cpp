#include "core/formats/files/save_files.h"

#include "core/base/text_file.h"
#include "core/formats/files/export_files.h"

#include <QFileInfo>

namespace camber {
namespace {

/// A Tiled map may end in ".json", as a scene does. `known` is what the file holds, if that is
/// known.
const Format& inPlaceFormatOf(const QString& file, const std::string* known = nullptr)
{
    const Format* format = formatToWrite(file);
    if (format && format != &sceneFormat() && hasSuffix(file, {"json"})) {
        const Result<std::string> bytes =
            known ? *known : readFileBytes(pathFromUtf8(file.toStdString()));
        const Result<const Format*> found = bytes ? formatToRead(file, *bytes) : bytes.error();
        format = found && hasSuffix(file, (*found)->suffixes) ? *found : nullptr;
    }
    return format && format->level ? *format : sceneFormat();
}

Result<Baseline> baselineOf(const QString& file, std::string bytes,
                            std::map<std::string, std::string> unwritten = {})
{
    Result<LoadedScene> loaded =
        inPlaceFormatOf(file, &bytes).read({bytes, file.toStdString(), {}, std::move(unwritten)});
    const Result<> within = loaded ? loaded->scene.checkLimits() : loaded.error();
    if (!within)
        return Error{within.error().message, within.error().place,
                     within.error().file.empty() ? file.toStdString() : within.error().file};
    return Baseline(file, std::move(bytes), *loaded);
}

class Saving {
public:
    Saving(OpenedScene edited, const QString& file)
        : m_edited(std::move(edited)), m_target(realFileName(file)),
          m_format(
              inPlaceFormatOf(file, m_edited.baseline && isSameFile(m_edited.baseline->file, file)
                                        ? &m_edited.baseline->bytes
                                        : nullptr))
    {
    }

    Result<PreparedSave> prepare()
    {
        const Baseline* old = m_edited.baseline.get();
        const bool level = m_format.level != nullptr;
        const bool exists = QFileInfo(m_target).size() > 0;
        m_save.inputs = stampsOf((old ? old->files() : QStringList()) << m_target);
        if (old
            && (isSameFile(old->file, m_target)
                || (level && !exists && hasSuffix(old->file, {QFileInfo(m_target).suffix()})))) {
            startFrom(*old);
        } else if (level && exists) {
            CAMBER_TRY(joinOtherLevel(old));
        }
        CAMBER_TRY(m_edited.scene.checkLimits());
        CAMBER_TRY(level ? makeLevel() : makeScene());
        m_save.baseline.scene = std::move(m_edited.scene);
        return std::move(m_save);
    }

private:
    /// If the file has gone or cannot be read, the save builds on it as it was last seen.
    void startFrom(const Baseline& old)
    {
        m_start = &old;
        Result<std::string> bytes = readFileBytes(pathFromUtf8(old.file.toStdString()));
        if (!QFileInfo::exists(old.file) || (bytes && !m_format.level && *bytes == old.bytes))
            return;
        Result<Baseline> now = bytes ? baselineOf(old.file, std::move(*bytes)) : bytes.error();
        if (now)
            take(catchUp(m_edited.scene, old, std::move(*now)));
        else if (isSameFile(old.file, m_target))
            m_save.unreadable = now.error();
    }

    void take(CaughtUp caught)
    {
        m_edited.scene = std::move(caught.merged.scene);
        m_save.conflicts = std::move(caught.merged.conflicts);
        m_start = &m_caughtUp.emplace(std::move(caught.baseline));
        m_save.hasOthersChanges = caught.changed;
        if (caught.changed)
            m_save.theirs = m_start->scene;
    }

    /// The scene gains the level's other nodes. Those that both have are as in the scene, but for
    /// a bare group, which only says where its children belong.
    Result<> joinOtherLevel(const Baseline* old)
    {
        CAMBER_TRY_SET(Baseline other, readBaseline(m_target));
        Baseline before = old ? *old : Baseline();
        Node root = before.scene.root();
        root.data = SceneSettings();
        root.otherKeys.clear();
        before.scene.put(NodeId::Root, std::move(root));
        before.read = Scene();
        CaughtUp caught = catchUp(m_edited.scene, before, std::move(other));
        Scene& scene = caught.merged.scene;
        caught.onDisk.forEach([&](const Node& there) {
            if (scene.contains(there.id) && isBareGroup(scene.node(there.id))
                && there.type == scene.node(there.id).type) {
                Node& group = scene.node(there.id);
                std::tie(group.position, group.rotation, group.scale, group.visible) =
                    std::tie(there.position, there.rotation, there.scale, there.visible);
            }
        });
        caught.baseline.scene = std::move(caught.onDisk);
        caught.merged.conflicts.clear();
        caught.changed = false;
        take(std::move(caught));
        return {};
    }

    static bool isBareGroup(const Node& node)
    {
        return (node.type == NodeType::Node3D || node.type == NodeType::Node2D) && node.visible
               && node.transform().matrix() == Transform::Identity().matrix();
    }

    Result<> makeScene()
    {
        CAMBER_TRY_SET(m_save.exported,
                       m_format.write({m_edited.scene, {}, {}, m_target.toStdString()}));
        m_save.baseline.file = m_target;
        m_save.baseline.bytes = m_save.exported.bytes;
        m_save.baseline.stamps = stampsOf({m_target});
        return {};
    }

    /// Points the backdrops of a level that has been copied at the copy.
    void showInstead(Scene& scene, const std::string& original) const
    {
        scene.forEach([&](const Node& node) {
            if (showsLevel(node) && node.as<Backdrop>()->file == original)
                scene.node(node.id).as<Backdrop>()->file = m_target.toStdString();
        });
    }

    Result<> makeLevel()
    {
        // Copies may stand on the level, or be of another.
        bool repeats = false;
        m_edited.scene.forEach([&](const Node& node) { repeats = repeats || node.as<Repeat>(); });
        completeScene(m_edited, {}, repeats ? LevelLooks::Load : LevelLooks::LeaveOut);

        const Scene nothing;
        const std::string home = (m_start ? m_start->file : m_target).toStdString();
        const Scene* opened = m_start ? &m_start->scene : &nothing;
        const ExportSource source{m_edited.scene, m_edited.cache, m_edited.assets, home, {},
                                  opened};
        Result<Exported> level =
            m_start ? m_format.level->update(source, m_start->bytes) : m_format.write(source);
        if (level && m_start && !isSameFile(m_start->file, m_target))
            level = m_format.level->copy(std::move(*level), home, m_target.toStdString());
        CAMBER_TRY_SET(m_save.exported, std::move(level));
        if (m_start && !isSameFile(m_start->file, m_target)) {
            showInstead(m_edited.scene, home);
            showInstead(m_save.theirs.emplace(m_start->scene), home);
        }

        std::map<std::string, std::string> unwritten;
        for (const auto& [file, bytes] : m_save.exported.companions)
            unwritten[file] = bytes;
        CAMBER_TRY_SET(Baseline after,
                       baselineOf(m_target, m_save.exported.bytes, std::move(unwritten)));
        const IdMap ids = matchNodes(after.scene, {&m_edited.scene});
        for (const NodeId id : std::exchange(after.scenery, {})) {
            if (ids.contains(id))
                after.scenery.insert(ids.at(id));
        }
        after.read = std::move(after.scene);
        m_save.baseline = std::move(after);
        return {};
    }

    OpenedScene m_edited;
    QString m_target;
    const Format& m_format;
    const Baseline* m_start = nullptr; ///< What the save builds on. Null for a new file.
    std::optional<Baseline> m_caughtUp;
    PreparedSave m_save;
};

} // namespace

bool isLevelFile(const QString& file)
{
    return inPlaceFormatOf(file).level != nullptr;
}

Result<Baseline> readBaseline(const QString& file)
{
    Result<std::string> bytes = readFileBytes(pathFromUtf8(file.toStdString()));
    return bytes ? baselineOf(realFileName(file), std::move(*bytes)) : bytes.error();
}

Result<PreparedSave> prepareSave(OpenedScene edited, const QString& file)
{
    Result<PreparedSave> save =
        formatToWrite(file) && !isLevelFile(file) && !hasSuffix(file, {"json"})
            ? Error{CAMBER_TR("Formats", "A scene is saved as .camber.json. File > Export writes "
                                         "other formats.")}
            : Saving(std::move(edited), file).prepare();
    if (!save && save.error().file.empty())
        save.error().file = file.toStdString();
    return save;
}

Result<> writeSave(PreparedSave& save, const QString& file)
{
    CAMBER_TRY(writeExported(file, save.exported));
    save.baseline.stamps[save.baseline.file] = stampOf(save.baseline.file);
    for (const Exported::Companion& companion : save.exported.companions) {
        const QString name = QString::fromStdString(companion.file);
        save.baseline.stamps[name] = stampOf(name);
    }
    return {};
}

} // namespace camber
