#include "core/formats/files/export_files.h"

#include "core/base/text_file.h"
#include "core/formats/baked/axes.h"
#include "core/formats/files/atomic_file.h"
#include "core/formats/files/authorship.h"
#include "core/formats/files/save_files.h"
#include "core/scene/nodes/node_types.h"

#include <QDir>
#include <QFileInfo>

namespace camber {
namespace {

struct NumberOption {
    std::string_view name;
    Format::Option flag;
    double ExportOptions::* field;
    Range range;
};

constexpr std::array<NumberOption, 4> numberOptions{{
    {"step", Format::Step, &ExportOptions::step, {1e-6, 1e9}},
    {"tolerance", Format::Tolerance, &ExportOptions::tolerance, {1e-6, 1e9}},
    {"seconds", Format::Seconds, &ExportOptions::seconds, {0.001, 3600}},
    {"fps", Format::Frames, &ExportOptions::framesPerSecond, {0.1, 240}},
}};

struct ReadOptions {
    ExportOptions options;
    bool update = false;
    std::vector<Message> ignored;
};

/// Returns whether the option has an effect on the format.
Result<bool> readOption(const Scene& scene, const Format& format, const std::string& name,
                        const std::string& value, ReadOptions& read)
{
    const QString text = QString::fromStdString(value).toLower();
    if (const auto option = std::ranges::find(numberOptions, name, &NumberOption::name);
        option != numberOptions.end()) {
        bool valid = false;
        read.options.*option->field = text.toDouble(&valid);
        if (valid && option->range.contains(read.options.*option->field))
            return read.options.camera != NodeId::Root
                       ? (format.options & option->flag) != 0 || name == "seconds"
                       : (format.options & option->flag) != 0 && name != "fps";
        return Error{{CAMBER_TR("Formats", "--%1 takes a number from %2 to %3, not \"%4\"."), name,
                      option->range.min, option->range.max, value}};
    }
    if (name == "axes") {
        const auto axes = std::ranges::find(axesNames, text.toStdString());
        if (axes == axesNames.end()) {
            return Error{{CAMBER_TR("Formats", "--axes takes camber, unity, unreal or blender, "
                                               "not \"%1\"."),
                          value}};
        }
        if (format.options & Format::Axes)
            read.options.axes = static_cast<ExportAxes>(axes - axesNames.begin());
        return (format.options & Format::Axes) != 0 || axes == axesNames.begin();
    }
    if (name == "node") {
        CAMBER_TRY_SET(read.options.node, findNode(scene, QString::fromStdString(value)));
        return true;
    }
    // Options come in the order of their names, so this is known before those that depend on it.
    if (name == "camera" && (format.options & Format::Frames) != 0) {
        CAMBER_TRY_SET(read.options.camera, findNode(scene, QString::fromStdString(value)));
        if (!scene.node(read.options.camera).as<Camera>())
            return Error{{CAMBER_TR("Command", "\"%1\" is not a camera."), value}};
        return true;
    }
    if (name == "terrain") {
        read.options.terrain = text != "false";
        return (format.options & Format::Terrain) != 0;
    }
    if (name != "update")
        return false;
    read.update = text != "false";
    if (read.update && !format.level)
        return Error{
            CAMBER_TR("Formats", "Only a Godot, Tiled or LDtk file can be updated in place.")};
    return true;
}

Result<ReadOptions> readOptions(const Scene& scene, const Format& format,
                                const ExportTarget& target)
{
    ReadOptions read;
    for (const auto& [name, value] : target.options) {
        CAMBER_TRY_SET(const bool used, readOption(scene, format, name, value, read));
        if (!used) {
            read.ignored.emplace_back(
                CAMBER_TR("Formats", "The option \"%1\" has no effect on the format \"%2\"."), name,
                format.name);
        }
    }
    return read;
}

Result<> checkReplaceable(const Scene& scene, const QString& sceneFile, const QString& file)
{
    if (isSameFile(file, sceneFile)) {
        return Error{CAMBER_TR("Formats",
                               "An export does not replace the file of the scene itself. "
                               "Choose another name.")};
    }
    if (const QFileInfo info(file); info.exists() && !info.isFile())
        return Error{CAMBER_TR("Formats", "This is a folder or a device, not a file.")};
    std::map<std::string, NodeId> users;
    scene.forEach([&](const Node& node) {
        // A level is guarded by checkNotALevel(), since it may be updated.
        if (!showsLevel(node))
            users.try_emplace(assetKeyOf(node).value_or(AssetKey{}).file, node.id);
        users.try_emplace(node.script, node.id);
    });
    for (const auto& [used, id] : users) {
        if (isSameFile(QString::fromStdString(used), file)) {
            return Error{{CAMBER_TR("Formats", "This file is used by \"%1\", so an export does not "
                                               "replace it. Choose another name."),
                          scene.pathOf(id)}};
        }
    }
    return {};
}

Result<> checkNotALevel(const QString& file, const Format& format)
{
    if (authorOf(file) != Author::OtherWithMore)
        return {};
    if (format.level) {
        return Error{CAMBER_TR("Formats",
                               "Camber did not write this file, and replacing it would "
                               "lose the rest of the level. Update it in place instead. On the "
                               "command line that is --update, and --force replaces it.")};
    }
    return Error{CAMBER_TR("Formats", "Camber did not write this file, and replacing it would lose "
                                      "all that it holds besides paths. Choose another name. On "
                                      "the command line, --force replaces it.")};
}

bool holdsBytes(const QString& file, std::string_view bytes)
{
    QFile old(file);
    return old.size() == std::ssize(bytes) && old.open(QIODevice::ReadOnly)
           && QByteArrayView(old.readAll()) == QByteArrayView(bytes);
}

Result<Exported> exportOrUpdate(const ExportSource& source, const Format& format, bool update)
{
    if (!update || QFileInfo(QString::fromStdString(source.file)).size() == 0)
        return format.write(source);
    Result<std::string> existing = readFileBytes(pathFromUtf8(source.file));
    return existing ? format.level->update(source, std::move(*existing)) : existing.error();
}

Result<Exported> checkAndExport(const OpenedScene& opened, const ExportTarget& target,
                                const ExportRules& rules)
{
    CAMBER_TRY(checkExport(opened.scene, target, rules));
    const Format& format = **formatOf(target);
    const ReadOptions read = *readOptions(opened.scene, format, target);
    const QString file = realFileName(QString::fromStdString(target.file));
    const bool inPlace = opened.baseline && isSameFile(opened.baseline->file, file);
    const ExportSource source{opened.scene,  opened.cache,
                              opened.assets, file.toStdString(),
                              read.options,  inPlace ? &opened.baseline->scene : nullptr};
    CAMBER_TRY_SET(Exported exported, exportOrUpdate(source, format, read.update));
    const auto isThatFile = [&](const QString& other) { return isSameFile(other, file); };
    if (rules.remembered && std::ranges::none_of(rules.agreed, isThatFile) && needsAgreement(target)
        && !holdsBytes(file, exported.bytes)) {
        return Error{CAMBER_TR(
            "Formats", "Camber did not write this file, so an export target does not replace it. "
                       "To agree to that, use File > Export Again, or name it after camber export "
                       "--replace.")};
    }
    for (const Exported::Companion& companion : exported.companions) {
        const Result<> free =
            checkReplaceable(opened.scene, rules.sceneFile, QString::fromStdString(companion.file));
        if (!free)
            return Error{free.error().message, {}, companion.file};
        if (const QString name = QString::fromStdString(companion.file);
            !rules.force && hasSuffix(name, {"mtl"}) && authorOf(name) != Author::Camber) {
            return Error{
                CAMBER_TR("Formats",
                          "Camber did not write this file, which the export would replace. Choose "
                          "another name. On the command line, --force replaces it."),
                {},
                companion.file};
        }
    }
    opened.scene.forEach([&](const Node& node) {
        if (opened.cache.geometry(node.id).tooLarge && &format != &sceneFormat())
            exported.losses.emplace_back(
                CAMBER_TR("Formats", "\"%1\" is too large to build, so it has no mesh or copies."),
                opened.scene.pathOf(node.id));
    });
    exported.losses.insert(exported.losses.begin(), read.ignored.begin(), read.ignored.end());
    return exported;
}

Result<> writeIfDifferent(const QString& file, std::string_view bytes)
{
    return holdsBytes(file, bytes) ? Result<>() : writeAtomically(file, bytes);
}

} // namespace

const std::vector<ExportTarget>& exportTargetsOf(const Scene& scene)
{
    return scene.root().as<SceneSettings>()->exports;
}

Result<const Format*> formatOf(const ExportTarget& target)
{
    const bool named = !target.format.empty();
    if (const Format* format =
            named ? findFormat(target.format) : formatToWrite(QString::fromStdString(target.file)))
        return format;
    if (named) {
        return Error{{CAMBER_TR("Formats", "\"%1\" is not a format that Camber writes: %2."),
                      target.format, writtenFormatNames()}};
    }
    return Error{{CAMBER_TR("Formats", "The name does not say which format to write. Give one of "
                                       "these as --format: %1."),
                  writtenFormatNames()}};
}

Result<> checkExport(const Scene& scene, const ExportTarget& target, const ExportRules& rules)
{
    const QString file = QString::fromStdString(target.file);
    CAMBER_TRY_SET(const Format* format, formatOf(target));
    if (rules.remembered && !hasSuffix(file, format->suffixes)) {
        return Error{{CAMBER_TR("Formats", "The name of an export target in the format \"%1\" must "
                                           "end in .%2."),
                      format->name, format->suffixes.front().toStdString()}};
    }
    CAMBER_TRY_SET(const ReadOptions read, readOptions(scene, *format, target));
    const bool mayBeItself = read.update && rules.mayUpdateItself;
    CAMBER_TRY(checkReplaceable(scene, mayBeItself ? QString() : rules.sceneFile, file));
    return read.update || rules.force ? Result<>() : checkNotALevel(file, *format);
}

bool needsAgreement(const ExportTarget& target)
{
    return authorOf(QString::fromStdString(target.file)) == Author::Other;
}

Result<Exported> prepareExport(const OpenedScene& opened, const ExportTarget& target,
                               const ExportRules& rules)
{
    Result<Exported> exported = checkAndExport(opened, target, rules);
    if (!exported && exported.error().file.empty())
        exported.error().file = target.file;
    return exported;
}

Result<> writeExported(const QString& file, const Exported& exported)
{
    // The file itself comes last, so that whoever watches it finds its companions ready.
    for (const Exported::Companion& companion : exported.companions) {
        // It may be in a folder of its own. If that cannot be made, writing says so.
        const QString name = QString::fromStdString(companion.file);
        QDir().mkdir(QFileInfo(name).path());
        CAMBER_TRY(writeIfDifferent(name, companion.bytes));
    }
    return writeIfDifferent(file, exported.bytes);
}

Result<> writeRemembered(const QString& file, const Exported& exported)
{
    Result<> written = writeExported(file, exported);
    // A level that has been updated is still someone else's.
    if (written && !isLevelFile(file))
        rememberWritten(file);
    return written;
}

QStringList staleFiles(const QString& file, const Exported& exported)
{
    QStringList stale;
    if (!holdsBytes(file, exported.bytes))
        stale << file;
    for (const Exported::Companion& companion : exported.companions) {
        if (const QString name = QString::fromStdString(companion.file);
            !holdsBytes(name, companion.bytes))
            stale << name;
    }
    return stale;
}

bool isSameFile(const QString& a, const QString& b)
{
    std::error_code ignored;
    return !a.isEmpty() && !b.isEmpty()
           && (realFileName(a) == realFileName(b)
               || std::filesystem::equivalent(pathFromUtf8(a.toStdString()),
                                              pathFromUtf8(b.toStdString()), ignored));
}

} // namespace camber
