#include "core/scene/text/node_lists.h"

#include "core/base/json_fields.h"
#include "core/scene/text/scene_text.h"
#include "core/scene/values/inline_object.h"

#include <algorithm>

namespace camber {
namespace {

/// Appends what `read` makes of each element of the list under `key`, if there is one.
template <class T, class Read>
Result<> readListOf(JsonValue object, std::string_view key, std::vector<T>& into, const Read& read)
{
    const std::optional<JsonValue> list = findGiven(object, key);
    if (!list)
        return {};
    CAMBER_TRY(requireList(*list, key));
    for (const JsonValue element : *list) {
        CAMBER_TRY_SET(T item, read(element));
        into.push_back(std::move(item));
    }
    return {};
}

Result<JsonValue> neededMember(JsonValue object, std::string_view list, std::string_view key)
{
    CAMBER_TRY(requireObject(object, list));
    if (const std::optional<JsonValue> member = object.find(key))
        return *member;
    return object.error({CAMBER_TR("Scene", "Each of the \"%1\" needs a \"%2\"."), list, key});
}

Result<std::string> neededString(JsonValue object, std::string_view list, std::string_view key)
{
    const Result<JsonValue> member = neededMember(object, list, key);
    return member ? readString(*member, key) : member.error();
}

Result<Value> readKeyValue(JsonValue json)
{
    using enum JsonValue::Kind;
    if (json.kind() == Bool)
        return Value(json.boolean());
    if (json.kind() == String)
        return Value(json.string());
    if (json.kind() != Array) {
        const Result<double> number = readNumber(json, "value");
        return number ? Result<Value>(Value(*number)) : number.error();
    }
    CAMBER_TRY_SET(const Vec3 vector, readVector(json, "value", json.size() == 2 ? 2 : 3));
    return json.size() == 2 ? Value(Vec2(vector.head<2>())) : Value(vector);
}

Result<TrackKey> readTrackKey(JsonValue json)
{
    CAMBER_TRY_SET(const JsonValue when, neededMember(json, "keys", "time"));
    CAMBER_TRY_SET(const JsonValue what, neededMember(json, "keys", "value"));
    CAMBER_TRY_SET(const double time, readNumber(when, "time", {.min = 0}));
    CAMBER_TRY_SET(Value value, readKeyValue(what));
    const std::optional<JsonValue> eased = findGiven(json, "easing");
    CAMBER_TRY_SET(const int easing, eased ? readChoice(*eased, "easing", easingNames) : 0);
    TrackKey key{time, std::move(value), static_cast<Easing>(easing),
                 keysOtherThan(json, {"time", "value", "easing"})};
    // Anything else under these keys is a game's own.
    const std::optional<JsonValue> follower = json.find("follower");
    const std::optional<JsonValue> marker = json.find("marker");
    if (follower && marker && follower->kind() == JsonValue::Kind::String
        && marker->kind() == JsonValue::Kind::String && !follower->string().empty()) {
        key.follower = follower->string();
        key.marker = marker->string();
        key.otherKeys = keysOtherThan(json, {"time", "value", "easing", "follower", "marker"});
    }
    return key;
}

Result<Track> readTrack(JsonValue json)
{
    Track track;
    CAMBER_TRY_SET(track.node, neededString(json, "tracks", "node"));
    CAMBER_TRY_SET(track.property, neededString(json, "tracks", "property"));
    track.otherKeys = keysOtherThan(json, {"node", "property", "keys"});
    CAMBER_TRY(readListOf(json, "keys", track.keys, readTrackKey));
    std::ranges::stable_sort(track.keys, {}, &TrackKey::time);
    return track;
}

Result<ExportTarget> readExportTarget(JsonValue json, const std::string& folder)
{
    CAMBER_TRY_SET(const std::string file, neededString(json, "exports", "file"));
    ExportTarget target{.file = resolveFileName(file, folder),
                        .otherKeys = keysOtherThan(json, {"file", "format", "options"})};
    if (const std::optional<JsonValue> format = findGiven(json, "format")) {
        CAMBER_TRY_SET(target.format, readString(*format, "format"));
    }
    if (const std::optional<JsonValue> options = findGiven(json, "options")) {
        CAMBER_TRY(requireObject(*options, "options"));
        for (const JsonValue key : *options) {
            const JsonValue value = key.value();
            target.options[key.string()] =
                value.kind() == JsonValue::Kind::String ? value.string() : value.text();
        }
    }
    return target;
}

/// One element a line.
template <class T, class Write>
std::string listText(const std::vector<T>& items, int depth, const Write& write)
{
    std::string text = "[";
    for (const T& item : items)
        text.append(text.size() > 1 ? ",\n" : "\n").append(2 * depth + 2, ' ').append(write(item));
    return items.empty() ? "[]" : text.append("\n").append(2 * depth, ' ').append("]");
}

std::string trackKeyText(const TrackKey& key)
{
    InlineObject object;
    object.add(R"("time")", toJson(key.time));
    object.add(R"("value")", toJson(key.value));
    if (key.easing != Easing::Linear)
        object.add(R"("easing")", quoteJson(nameOf(key.easing)));
    if (!key.follower.empty()) {
        object.add(R"("follower")", quoteJson(key.follower));
        object.add(R"("marker")", quoteJson(key.marker));
    }
    object.add(key.otherKeys);
    return object.text();
}

std::string trackText(const Track& track, int depth)
{
    InlineObject object;
    object.add(R"("node")", quoteJson(track.node));
    object.add(R"("property")", quoteJson(track.property));
    object.add(track.otherKeys);
    object.add(R"("keys")", listText(track.keys, depth, trackKeyText));
    return object.text();
}

std::string exportTargetText(const ExportTarget& target, const std::string& folder)
{
    InlineObject object;
    object.add(R"("file")", quoteJson(relativeFileName(target.file, folder)));
    if (!target.format.empty())
        object.add(R"("format")", quoteJson(target.format));
    InlineObject options;
    for (const auto& [name, value] : target.options)
        options.add(quoteJson(name), quoteJson(value));
    if (!options.empty())
        object.add(R"("options")", options.text());
    object.add(target.otherKeys);
    return object.text();
}

} // namespace

OtherKeys keysOtherThan(JsonValue object, std::initializer_list<std::string_view> known)
{
    OtherKeys others;
    if (const int count = object.size(); count > std::ssize(known))
        others.reserve(count);
    for (const JsonValue key : object) {
        if (std::string name = key.string(); std::ranges::find(known, name) == known.end())
            others.push_back({std::move(name), key.value().text()});
    }
    return others;
}

Result<> readNodeLists(JsonValue object, const std::string& folder, Node& node)
{
    const auto take = [&](std::string_view key, auto& into, const auto& read) {
        takeKey(node, key);
        return readListOf(object, key, into, read);
    };
    if (auto* settings = node.as<SceneSettings>()) {
        if (const std::optional<JsonValue> given = findGiven(object, "mapOrigin")) {
            // Anything else under this key is a game's own.
            if (const Result<Vec3> origin = readVector(*given, "mapOrigin", 2, {-360, 360})) {
                settings->mapOrigin = origin->head<2>();
                takeKey(node, "mapOrigin");
            }
        }
        return take("exports", settings->exports,
                    [&](JsonValue json) { return readExportTarget(json, folder); });
    }
    if (auto* animation = node.as<Animation>())
        CAMBER_TRY(take("tracks", animation->tracks, readTrack));
    return take("silence", node.silenced,
                [](JsonValue json) { return readString(json, "silence"); });
}

OtherKeys nodeLists(const Node& node, const std::string& folder, int depth)
{
    OtherKeys lists;
    if (!node.silenced.empty()) {
        std::string rules;
        for (const std::string& rule : node.silenced)
            rules += (rules.empty() ? "" : ", ") + quoteJson(rule);
        lists.push_back({"silence", '[' + rules + ']'});
    }
    if (const auto* animation = node.as<Animation>(); animation && !animation->tracks.empty()) {
        lists.push_back({"tracks", listText(animation->tracks, depth, [&](const Track& track) {
                             return trackText(track, depth + 1);
                         })});
    }
    const auto* settings = node.as<SceneSettings>();
    if (settings && settings->mapOrigin)
        lists.push_back({"mapOrigin", toJson(*settings->mapOrigin)});
    if (settings && !settings->exports.empty()) {
        lists.push_back(
            {"exports", listText(settings->exports, depth, [&](const ExportTarget& target) {
                 return exportTargetText(target, folder);
             })});
    }
    return lists;
}

} // namespace camber
