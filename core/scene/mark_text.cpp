#include "core/scene/mark_text.h"

#include "core/load/path_marks.h"
#include "core/scene/inline_object.h"
#include "core/scene/property.h"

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

} // namespace

std::string markerText(const Marker& marker)
{
    InlineObject object;
    object.add(R"("name")", quoteJson(marker.name));
    object.add(R"("at")", toJson(marker.at));
    if (marker.wait != 0)
        object.add(R"("wait")", toJson(marker.wait));
    if (marker.speed)
        object.add(R"("speed")", toJson(*marker.speed));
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

void copyWaypointChannels(const Node& waypoint, int point, Curve3D& curve)
{
    const auto held = std::ranges::find(waypoint.otherKeys, "channels", &OtherKey::key);
    if (held != waypoint.otherKeys.end())
        withJson(held->json, [&](JsonValue value) { readWaypointChannels(value, point, curve); });
}

void setWaypointChannel(Node& waypoint, std::string_view name, std::optional<double> value)
{
    OtherKeys& keys = waypoint.otherKeys;
    auto held = std::ranges::find(keys, "channels", &OtherKey::key);
    if (held == keys.end())
        held = keys.insert(held, {"channels", {}});
    OtherKeys members;
    withJson(held->json, [&](JsonValue channels) {
        if (channels.kind() != JsonValue::Kind::Object)
            return;
        for (const JsonValue key : channels)
            members.push_back({key.string(), key.value().text()});
    });
    const auto own = std::ranges::find(members, name, &OtherKey::key);
    if (own != members.end() && value)
        own->json = toJson(*value);
    else if (own != members.end())
        members.erase(own);
    else if (value)
        members.push_back({std::string(name), toJson(*value)});
    else if (!held->json.empty())
        return;

    InlineObject object;
    object.add(members);
    held->json = object.text();
    if (members.empty())
        keys.erase(held);
}

} // namespace camber
