#include "core/scene/text/mark_text.h"

#include "core/base/json_fields.h"
#include "core/scene/scene_limits.h"
#include "core/scene/values/inline_object.h"

#include <algorithm>

namespace camber {
namespace {

/// Calls `use` with the value in `text`, if that is JSON.
template <class Use>
void withJson(const std::string& text, const Use& use)
{
    if (text.empty())
        return;
    if (const auto document = JsonDocument::parse(text))
        use((*document)->root());
}

/// Returns whether `key` is one of a marker's own.
Result<bool> readMarkerField(const std::string& key, JsonValue value, Marker& marker)
{
    const auto store = [](const auto& result, auto& field) -> Result<bool> {
        if (!result)
            return result.error();
        field = *result;
        return true;
    };
    if (value.kind() == JsonValue::Kind::Null)
        return key == "name" || key == "at" || key == "wait" || key == "speed" || key == "data";
    if (key == "name")
        return store(readString(value, key), marker.name);
    if (key == "at")
        return store(readNumber(value, key), marker.at);
    if (key == "wait")
        return store(readNumber(value, key, {.min = 0}), marker.wait);
    if (key == "speed")
        return store(readNumber(value, key, {.min = 0}), marker.speed);
    // Anything else under these keys is a game's own.
    if (key == "facing" && value.kind() == JsonValue::Kind::Number
        && Range{}.contains(value.number()))
        return store(readNumber(value, key), marker.facing);
    if (key == "lookAt" && value.kind() == JsonValue::Kind::String)
        return store(readString(value, key), marker.lookAt);
    if (key == "aimOnArrival" && value.kind() == JsonValue::Kind::Bool)
        return store(readBool(value, key), marker.aimOnArrival);
    if (key == "data")
        marker.data = value.text();
    return key == "data";
}

Result<Marker> readMarker(JsonValue source)
{
    CAMBER_TRY(requireObject(source, "marker"));
    Marker marker;
    InlineObject others;
    for (const JsonValue key : source) {
        CAMBER_TRY_SET(const bool own, readMarkerField(key.string(), key.value(), marker));
        if (!own)
            others.add(key.text(), key.value().text());
    }
    if (!others.empty())
        marker.otherKeys = others.text();
    return marker;
}

} // namespace

Result<> readMarkers(JsonValue node, int segments, Curve3D& curve, std::vector<Error>& warnings)
{
    const std::optional<JsonValue> markers = findGiven(node, "markers");
    if (!markers)
        return {};
    CAMBER_TRY(requireList(*markers, "markers"));
    for (const JsonValue source : *markers) {
        CAMBER_TRY_SET(Marker marker, readMarker(source));
        const double given = marker.at;
        marker.at = given > 0 ? std::min<double>(given, segments) : 0;
        // Finding a place takes a pass over the file, so only the first few are reported.
        if (marker.at != given && warnings.size() < 20) {
            warnings.push_back(source.find("at")->error(
                {CAMBER_TR("Load", "The marker \"%1\" was moved to %2: \"at\" is a point's index "
                                   "plus a fraction, from 0 to %3 on this path."),
                 marker.name, marker.at, segments}));
        }
        curve.addMarker(marker);
    }
    return {};
}

Result<> readChannels(JsonValue channels, int point, Curve3D& curve)
{
    if (channels.kind() == JsonValue::Kind::Null)
        return {};
    CAMBER_TRY(requireObject(channels, "channels"));
    for (const JsonValue key : channels) {
        if (key.value().kind() == JsonValue::Kind::Null)
            continue;
        const std::string name = key.string();
        CAMBER_TRY_SET(const double value, readNumber(key.value(), name));
        curve.setPointChannel(point, name, value);
        if (std::ssize(curve.channels()) > channelLimit) {
            return key.error({CAMBER_TR("Load", "The path has more than the limit of %1 channels."),
                              channelLimit});
        }
    }
    return {};
}

std::string markerText(const Marker& marker)
{
    InlineObject object;
    object.add(R"("name")", quoteJson(marker.name));
    object.add(R"("at")", toJson(marker.at));
    if (marker.wait != 0)
        object.add(R"("wait")", toJson(marker.wait));
    if (marker.speed)
        object.add(R"("speed")", toJson(*marker.speed));
    if (marker.facing)
        object.add(R"("facing")", toJson(*marker.facing));
    if (!marker.lookAt.empty())
        object.add(R"("lookAt")", quoteJson(marker.lookAt));
    if (marker.aimOnArrival)
        object.add(R"("aimOnArrival")", "true");
    if (!marker.data.empty()) {
        std::string data = quoteJson(marker.data);
        withJson(marker.data, [&](JsonValue value) { data = value.text(); });
        object.add(R"("data")", data);
    }
    withJson(marker.otherKeys, [&](JsonValue others) {
        if (others.kind() != JsonValue::Kind::Object)
            return;
        for (const JsonValue key : others)
            object.add(key.text(), key.value().text());
    });
    return object.text();
}

std::string channelsText(const Curve3D& curve, int point)
{
    InlineObject object;
    for (const Channel& channel : curve.channels()) {
        if (const std::optional<double> value = curve.pointChannel(point, channel.name))
            object.add(quoteJson(channel.name), toJson(*value));
    }
    return object.empty() ? std::string() : object.text();
}

void readNodeChannels(JsonValue source, Node& node)
{
    const std::optional<JsonValue> channels = source.find("channels");
    if (!channels || channels->kind() != JsonValue::Kind::Object)
        return;
    InlineObject others;
    for (const JsonValue key : *channels) {
        const JsonValue value = key.value();
        if (value.kind() == JsonValue::Kind::Number && Range{}.contains(value.number())
            && std::ssize(node.channels) < channelLimit)
            node.setChannel(key.string(), value.number());
        else
            others.add(key.text(), value.text());
    }
    const auto held = std::ranges::find(node.otherKeys, "channels", &OtherKey::key);
    held->json = others.text();
    if (others.empty() && !node.channels.empty())
        node.otherKeys.erase(held);
}

OtherKeys withNodeChannels(const Node& node)
{
    OtherKeys keys = node.otherKeys;
    if (node.channels.empty())
        return keys;
    auto held = std::ranges::find(keys, "channels", &OtherKey::key);
    if (held == keys.end())
        held = keys.insert(keys.begin(), {"channels", {}});
    InlineObject object;
    for (const auto& [name, value] : node.channels)
        object.add(quoteJson(name), toJson(value));
    withJson(held->json, [&](JsonValue others) {
        if (others.kind() != JsonValue::Kind::Object)
            return;
        for (const JsonValue key : others) {
            if (std::ranges::count(node.channels, key.string(),
                                   &std::pair<std::string, double>::first)
                == 0)
                object.add(key.text(), key.value().text());
        }
    });
    held->json = object.text();
    return keys;
}

} // namespace camber
