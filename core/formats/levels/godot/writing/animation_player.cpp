#include "core/formats/levels/godot/writing/animation_player.h"

#include "core/formats/levels/godot/mapping/metadata.h"

#include "core/formats/levels/godot/writing/timing_scripts.h"
#include <algorithm>
#include <array>
#include <cmath>

namespace camber::godot {
namespace {

std::string clipName(int way, bool repeats)
{
    return (repeats ? "repeat" : "travel") + (way > 0 ? '_' + std::to_string(way) : "");
}

bool followsAnother(std::span<const Clip> clips, std::size_t index)
{
    return index > 0 && index < clips.size() && clips[index - 1].way == clips[index].way;
}

std::string clipName(std::span<const Clip> clips, std::size_t index)
{
    return clipName(clips[index].way, followsAnother(clips, index));
}

std::string valueText(const KeyValue& value, TrackedProperty::Type type, Dialect dialect)
{
    switch (type) {
    case TrackedProperty::Type::Flag:
        return boolText(value[0] != 0);
    case TrackedProperty::Type::Integer:
        return std::to_string(std::llround(value[0]));
    case TrackedProperty::Type::Vector2:
        return dialect.list("Vector2", {value[0], value[1]});
    case TrackedProperty::Type::Vector3:
        return dialect.list("Vector3", {value[0], value[1], value[2]});
    case TrackedProperty::Type::Quaternion:
        return dialect.list("Quaternion", {value.begin(), value.end()});
    default:
        return realText(value[0]);
    }
}

bool isProgressPath(std::string_view path)
{
    return isOneOf(idIn(path, "NodePath").value_or(""),
                   {".:progress", ".:progress_ratio", ".:unit_offset"});
}

/// A track's properties, without the "tracks/N/" that their keys start with.
/// Camber's tracks are told from those added in Godot by "imported", or by setting the progress.
Settings trackSettings(std::string_view type, const std::string& target, const std::string& keys)
{
    const std::string path = "NodePath(" + quote(target) + ')';
    return {{"type", quote(type)},
            {"imported", boolText(!isProgressPath(path))},
            {"enabled", "true"},
            {"path", path},
            {"interp", "1"},
            {"loop_wrap", "true"},
            {"keys", "{\n" + keys + "\n}"}};
}

Settings valueTrack(const Clip::Track& track, bool loops, Dialect dialect)
{
    std::vector<double> times;
    std::vector<double> transitions;
    std::string values;
    for (const Clip::Key& key : track.keys) {
        times.push_back(tidy(key.time, 8));
        transitions.push_back(key.jumps || (loops && &key == &track.keys.back()) ? 0 : 1);
        values.append(values.empty() ? "" : ", ").append(valueText(key.value, track.type, dialect));
    }
    const std::string reals = dialect.name("PackedFloat32Array", "PoolRealArray");
    return trackSettings(
        "value", ".:" + track.property,
        "\"times\": " + dialect.list(reals, times)
            + ",\n\"transitions\": " + dialect.list(reals, transitions)
            + ",\n\"update\": " + (track.type <= TrackedProperty::Type::Integer ? '1' : '0')
            + ",\n\"values\": " + (dialect.godot3 ? "[ " + values + " ]" : '[' + values + ']'));
}

/// Godot 4 stands still for the first frame of each animation. This spends that frame at once.
Settings handoverTrack(double time, const std::string& player)
{
    return trackSettings("method", player,
                         "\"times\": PackedFloat32Array(" + numberText(tidy(time, 8))
                             + "),\n\"transitions\": PackedFloat32Array(1),\n\"values\": [{\n"
                               "\"args\": [0.0],\n\"method\": &\"advance\"\n}]");
}

/// Calls the player's script. Godot keeps only one key at a time, so markers that coincide share
/// theirs.
Settings markerTrack(const Clip& clip, const std::string& player, Dialect dialect)
{
    std::vector<double> times;
    std::string values;
    const std::string keyEnd = "]],\n\"method\": &\"_pass_markers\"\n}";
    for (const auto& [time, name, data] : clip.markers) {
        if (times.empty() || time - times.back() > 2e-5 * std::max(time, 1.0)) {
            values += (times.empty() ? "" : keyEnd + ", ") + "{\n\"args\": [[";
            times.push_back(tidy(time, 8));
        } else {
            values += ", ";
        }
        values += '[' + quote(name) + ", " + quote(data) + ']';
    }
    return trackSettings("method", player,
                         "\"times\": " + dialect.list("PackedFloat32Array", times)
                             + ",\n\"transitions\": "
                             + dialect.list("PackedFloat32Array", std::vector(times.size(), 1.0))
                             + ",\n\"values\": [" + values + keyEnd + ']');
}

/// An animation's tracks in their order, each as trackSettings() gives it.
std::vector<Settings> tracksIn(const Section& animation)
{
    constexpr std::string_view prefix = "tracks/";
    std::vector<Settings> tracks;
    std::map<std::string_view, std::size_t> byNumber;
    for (const auto& [key, value] : animation.properties) {
        const std::size_t slash = key.find('/', prefix.size());
        if (!key.starts_with(prefix) || slash == std::string_view::npos)
            continue;
        const auto [known, added] = byNumber.emplace(key.substr(0, slash), tracks.size());
        if (added)
            tracks.emplace_back();
        tracks[known->second].push_back({std::string(key.substr(slash + 1)), std::string(value)});
    }
    return tracks;
}

bool isCambersTrack(const Settings& track)
{
    return std::ranges::any_of(track, [](const Setting& setting) {
        return (setting.key == "imported" && setting.value == "true")
               || (setting.key == "path" && isProgressPath(setting.value));
    });
}

/// What has to be set, or with no value removed, for `old` to play a clip. `old` may be null.
Settings animationSettings(std::span<const Clip> clips, std::size_t index, const Section* old,
                           const Target& player, Dialect dialect)
{
    const Clip& clip = clips[index];
    Settings settings{{"resource_name", quote(clipName(clips, index))},
                      {"length", realText(tidy(clip.length, 8)), "1.0"},
                      dialect.godot3 ? Setting{"loop", boolText(clip.loops), "false"}
                                     : Setting{"loop_mode", clip.loops ? "1" : "0", "0"}};
    std::vector<Settings> tracks;
    tracks.reserve(clip.tracks.size());
    for (const Clip::Track& track : clip.tracks)
        tracks.push_back(valueTrack(track, clip.loops, dialect));
    const std::string name = player.path.substr(player.path.rfind('/') + 1);
    if (followsAnother(clips, index + 1) && !dialect.godot3)
        tracks.push_back(handoverTrack(clip.length, name));
    if (!clip.markers.empty())
        tracks.push_back(markerTrack(clip, name, dialect));
    if (old)
        std::ranges::remove_copy_if(tracksIn(*old), std::back_inserter(tracks), isCambersTrack);

    std::set<std::string, std::less<>> keys;
    for (std::size_t i = 0; i < tracks.size(); ++i) {
        for (Setting& setting : tracks[i]) {
            setting.key = "tracks/" + std::to_string(i) + '/' + setting.key;
            keys.insert(setting.key);
            settings.push_back(std::move(setting));
        }
    }
    for (std::size_t i = 0; old && i < old->properties.size(); ++i) {
        if (const std::string_view key = old->properties[i].key;
            key.starts_with("tracks/") && !keys.contains(key))
            settings.push_back({std::string(key)});
    }
    return settings;
}

/// Godot 4's unnamed library. From 4.6 it has a key of its own.
Field libraryOf(const Fields& player)
{
    if (const Field own = player.find("libraries/"))
        return own;
    const Field all = player.find("libraries");
    const std::string_view unnamed = memberOf(all.value, "");
    return unnamed.empty() ? Field() : Field{all.section, unnamed};
}

/// The dictionary of a library's animations.
std::string_view listedIn(Field library)
{
    const Section* section = library.referenced();
    return section ? Fields({section}).find("_data").value : "";
}

/// A player's animation of one of our names, or null.
const Section* animationOf(const Fields& player, std::string_view name)
{
    Field field = player.find("anims/" + std::string(name));
    if (const Field library = libraryOf(player))
        field = {library.section, memberOf(listedIn(library), name)};
    return field.referenced();
}

/// Returns a reference to the animation if it had to be added.
std::string setAnimation(LevelEditor& editor, const Target& player, Field old,
                         const Section* library, std::span<const Clip> clips, std::size_t index,
                         const std::string& fingerprint)
{
    const Section* section = old ? editor.patch().unsharedResource(old) : nullptr;
    Target animation =
        section ? editor.resource(*section) : editor.addResource("Animation", player, library);
    const Section* model = animationOf(player.fields, clipName(clips, index));
    if (model && model->file != &editor.file())
        model = nullptr;
    for (const Setting& setting : animationSettings(clips, index, model, player, editor.dialect()))
        editor.set(animation, setting);
    if (index == 0)
        editor.set(animation, metadataSetting(fingerprint, animation.fields, editor.dialect()));
    return animation.draft->reference();
}

void setClips(LevelEditor& editor, Target& player, std::span<const Clip> clips,
              const std::string& fingerprint)
{
    const Dialect dialect = editor.dialect();
    const Field held = dialect.godot3 ? Field() : libraryOf(player.fields);
    const Section* library = held ? editor.patch().unsharedResource(held) : nullptr;
    const std::string_view listed = library ? listedIn(held) : "";
    // A library that is shared is replaced by a copy, which has the rest of its animations.
    std::string animations(held && held.section->file == &editor.file() ? listedIn(held) : "");
    for (std::size_t i = 0; i < clips.size(); ++i) {
        const std::string key = "anims/" + clipName(clips, i);
        const Field old = library ? Field{library, memberOf(listed, clipName(clips, i))}
                                  : player.fields.find(key);
        const std::string added = setAnimation(editor, player, old, library, clips, i, fingerprint);
        if (!added.empty() && dialect.godot3)
            editor.set(player, {key, added});
        else if (!added.empty())
            animations = withMember(animations, clipName(clips, i), added);
    }
    if (dialect.godot3)
        return;
    Target list =
        library ? editor.resource(*library) : editor.addResource("AnimationLibrary", player);
    editor.set(list, {"_data", animations});
    if (library)
        return;
    const std::string& reference = list.draft->reference();
    const Field all = player.fields.find("libraries");
    const std::string_view ownLibraries =
        all && all.section->file == &editor.file() ? all.value : "";
    if (player.fields.find("libraries/"))
        editor.set(player, {"libraries/", reference});
    else
        editor.set(player, {"libraries", withMember(ownLibraries, "", reference)});
}

void setScript(LevelEditor& editor, Target& player, std::span<const Clip> clips,
               std::span<const WaveCopy> copies, const std::vector<double>& ways)
{
    editor.set(player, {"metadata/ways",
                        ways.empty() ? "" : editor.dialect().list("PackedInt32Array", ways)});
    std::vector<double> plan;
    for (const WaveCopy& copy : copies)
        plan.insert(plan.end(), {tidy(copy.delay), tidy(copy.pace), tidy(copy.sideShift)});
    editor.set(player, {"metadata/copies",
                        plan.empty() ? "" : editor.dialect().list("PackedFloat64Array", plan)});
    // It stays once it is there, since the game may be connected to its signal.
    const Field old = player.fields.find("script");
    const bool sends =
        std::ranges::any_of(clips, [](const Clip& clip) { return !clip.markers.empty(); });
    if (copies.empty() && (!sends || old.referenced()))
        return;
    const Section* own = old.referenced() ? editor.patch().unsharedResource(old) : nullptr;
    Target script = own ? editor.resource(*own) : editor.addResource("GDScript", player);
    editor.set(script, {"script/source",
                        quote(std::string(signalScript).append(copies.empty() ? "" : waveScript))});
    if (!own)
        editor.set(player, {"script", script.draft->reference()});
}

} // namespace

bool hasUsersScript(const Fields& player)
{
    const Field script = player.find("script");
    const Section* section = script.referenced();
    return script && script.value != "null"
           && !(section
                && toText(Fields({section}).find("script/source").value)
                       .value_or("")
                       .starts_with("# Written by Camber."));
}

bool playsOnlyClips(const Fields& player)
{
    const std::string_view listed = listedIn(libraryOf(player));
    const auto count = [&](int way, bool repeats) {
        return memberOf(listed, clipName(way, repeats)).empty() ? 0 : 1;
    };
    int own = 0;
    for (int way = 0; way == 0 || count(way, false) > 0; ++way)
        own += count(way, false) + count(way, true);
    return memberCount(player.find("libraries").value) <= 1 && memberCount(listed) == own;
}

std::string fingerprintOf(const Fields& player)
{
    const Section* travel = animationOf(player, clipName(0, false));
    return travel ? toText(findMetadata(Fields({travel})).value).value_or("") : "";
}

bool makesSameTrip(const Fields& player, std::span<const Clip> clips)
{
    const auto isNear = [](double a, double b) { return std::abs(a - b) <= 2e-3 * std::abs(b); };
    for (std::size_t i = 0; i < clips.size(); ++i) {
        const Section* animation = animationOf(player, clipName(clips, i));
        if (!animation)
            return i == 0; // Without the first, the player is someone else's.
        Fields fields({animation});
        if (!isNear(fields.number("length", 1), clips[i].length))
            return false;
        const Clip::Track& track = clips[i].tracks.front();
        const std::vector<double> values =
            toNumbers(memberOf(fields.find("tracks/0/keys").value, "values"))
                .value_or(std::vector<double>());
        const auto progressOf = [](const Clip::Key& key) { return key.value[0]; };
        if (idIn(fields.find("tracks/0/path").value, "NodePath") == ".:" + track.property
            && !values.empty()
            && !isNear(std::ranges::max(values),
                       progressOf(std::ranges::max(track.keys, {}, progressOf))))
            return false;
    }
    return true;
}

void setAnimationPlayer(LevelEditor& editor, Target& node, std::span<const Clip> clips,
                        const AnimationPlayerOptions& options)
{
    const int old = animationPlayerOf(editor.tree(), node.source);
    const bool plays = !clips.empty();
    if (!plays && (old < 0 || editor.remove(old)))
        return;
    const Dialect dialect = editor.dialect();
    Target player =
        old >= 0 ? editor.node(old)
                 : editor.addNode(node, editor.claimName(node, std::string(animationPlayerName)),
                                  "AnimationPlayer");
    const auto setName = [&](const std::string& key, std::string_view name) {
        if (toText(player.fields.find(key).value).value_or("") != name)
            editor.set(player, {key, quote(name), quote("")});
    };
    if (plays && options.restarts) {
        editor.set(player, {dialect.name("callback_mode_process", "playback_process_mode"),
                            options.inPhysics ? "0" : "1", "1"});
    }
    if (!dialect.godot3 && !hasUsersScript(player.fields))
        setScript(editor, player, clips, options.copies, options.ways);
    if (plays)
        setClips(editor, player, clips, options.fingerprint);
    if (options.restarts || !plays)
        setName("autoplay", plays ? clipName(0, false) : "");
    setName("next/travel", followsAnother(clips, 1) ? clipName(0, true) : "");
    for (std::size_t i = 1; i < clips.size(); ++i) {
        if (!followsAnother(clips, i))
            setName("next/" + clipName(clips, i),
                    followsAnother(clips, i + 1) ? clipName(clips, i + 1) : "");
    }
}

} // namespace camber::godot
