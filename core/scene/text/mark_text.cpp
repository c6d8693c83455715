#include "core/scene/text/mark_text.h"

#include "core/scene/nodes/property.h"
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
