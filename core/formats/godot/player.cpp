#include "core/formats/godot/player.h"

#include <array>
#include <cmath>

namespace camber::godot {
namespace {

constexpr std::array<std::string_view, 2> clipNames{"travel", "repeat"};

Settings animationSettings(const Clip& clip, std::string_view name, const Playback& playback,
                           Dialect dialect)
{
    std::vector<double> times;
    std::vector<double> transitions;
    std::string values;
    for (const Clip::Key& key : clip.keys) {
        times.push_back(tidy(key.time, 8));
        transitions.push_back(key.jumps || (clip.loops && &key == &clip.keys.back()) ? 0 : 1);
        const double value = playback.byRatio
                                 ? std::round(key.reading / playback.pathLength * 1e7) / 1e7
                                 : std::round(key.reading * 1e4) / 1e4;
        values.append(values.empty() ? "" : ", ").append(realText(value));
    }
    const std::string reals = dialect.name("PackedFloat32Array", "PoolRealArray");
    const std::string property =
        playback.byRatio ? dialect.name("progress_ratio", "unit_offset") : "progress";
    return {{"resource_name", quote(name)},
            {"length", realText(times.back()), "1.0"},
            dialect.three ? Setting{"loop", boolText(clip.loops), "false"}
                          : Setting{"loop_mode", clip.loops ? "1" : "0", "0"},
            {"tracks/0/type", quote("value")},
            {"tracks/0/imported", "false"},
            {"tracks/0/enabled", "true"},
            {"tracks/0/path", "NodePath(" + quote(".:" + property) + ')'},
            {"tracks/0/interp", "1"},
            {"tracks/0/loop_wrap", "true"},
            {"tracks/0/keys",
             "{\n\"times\": " + dialect.list(reals, times) + ",\n\"transitions\": "
                 + dialect.list(reals, transitions) + ",\n\"update\": 0,\n\"values\": "
                 + (dialect.three ? "[ " + values + " ]" : '[' + values + ']') + "\n}"}};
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
    const Section* section = library ? library.section->file->referenced(library.value) : nullptr;
    return section ? Fields({section}).find("_data").value : "";
}

/// Returns a reference to the animation if it had to be added.
std::string setAnimation(LevelEditor& editor, const Target& player, Field old,
                         const Section* library, const Settings& settings)
{
    const Section* section = old ? editor.patch().soleUse(old) : nullptr;
    Target animation =
        section ? editor.resource(*section) : editor.addResource("Animation", player, library);
    for (const Setting& setting : settings)
        editor.set(animation, setting);
    return animation.draft->reference();
}

void setClips(LevelEditor& editor, Target& player, const Playback& playback)
{
    const Dialect dialect = editor.dialect();
    const Field held = dialect.three ? Field() : libraryOf(player.fields);
    const Section* library = held ? editor.patch().soleUse(held) : nullptr;
    const std::string_view listed = library ? listedIn(held) : "";
    // A library that is shared is replaced by a copy, which has the rest of its animations.
    std::string animations(held && held.section->file == &editor.file() ? listedIn(held) : "");
    for (std::size_t i = 0; i < playback.clips.size(); ++i) {
        const std::string key = "anims/" + std::string(clipNames[i]);
        const Field old =
            library ? Field{library, memberOf(listed, clipNames[i])} : player.fields.find(key);
        const std::string added =
            setAnimation(editor, player, old, library,
                         animationSettings(playback.clips[i], clipNames[i], playback, dialect));
        if (!added.empty() && dialect.three)
            editor.set(player, {key, added});
        else if (!added.empty())
            animations = withMember(animations, clipNames[i], added);
    }
    if (dialect.three)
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

} // namespace

bool playsOnlyClips(const Fields& player)
{
    const std::string_view listed = listedIn(libraryOf(player));
    const auto isListed = [&](std::string_view name) { return !memberOf(listed, name).empty(); };
    return memberCount(player.find("libraries").value) <= 1
           && memberCount(listed) == std::ranges::count_if(clipNames, isListed);
}

void setPlayer(LevelEditor& editor, Target& follower, const Playback& playback)
{
    const int old = editor.playerOf(follower.source);
    const bool plays = !playback.clips.empty();
    if (!plays && (old < 0 || editor.remove(old)))
        return;
    const Dialect dialect = editor.dialect();
    Target player =
        old >= 0 ? editor.node(old)
                 : editor.addNode(follower, editor.claimName(follower, std::string(playerName)),
                                  "AnimationPlayer");
    const auto setName = [&](const std::string& key, std::string_view name) {
        if (toText(player.fields.find(key).value).value_or("") != name)
            editor.set(player, {key, quote(name), quote("")});
    };
    if (plays) {
        editor.set(player, {dialect.name("callback_mode_process", "playback_process_mode"),
                            playback.inPhysics ? "0" : "1", "1"});
        setClips(editor, player, playback);
    }
    setName("autoplay", plays ? clipNames[0] : "");
    setName("next/travel", playback.clips.size() > 1 ? clipNames[1] : "");
}

} // namespace camber::godot
