#include "core/scene/text/path_marks.h"
#include "core/scene/scene_limits.h"

#include <algorithm>

namespace camber {
namespace {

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
    if (key == "data")
        marker.data = value.text();
    return key == "data";
}

Result<Marker> readMarker(JsonValue source)
{
    CAMBER_TRY(requireObject(source, "marker"));
    Marker marker;
    for (const JsonValue key : source) {
        CAMBER_TRY_SET(const bool own, readMarkerField(key.string(), key.value(), marker));
        if (!own) {
            marker.otherKeys.append(marker.otherKeys.empty() ? "{" : ", ");
            marker.otherKeys.append(key.text()).append(": ").append(key.value().text());
        }
    }
    if (!marker.otherKeys.empty())
        marker.otherKeys += '}';
    return marker;
}

} // namespace

Result<> readMarkers(const FileNode& node, int segments, Curve3D& curve,
                     std::vector<Error>* warnings)
{
    const std::optional<JsonValue> markers = node.source.find("markers");
    if (!markers || markers->kind() == JsonValue::Kind::Null)
        return {};
    CAMBER_TRY(requireList(*markers, "markers"));
    for (const JsonValue source : *markers) {
        CAMBER_TRY_SET(Marker marker, readMarker(source));
        const double given = marker.at;
        marker.at = given > 0 ? std::min<double>(given, segments) : 0;
        // Finding a place takes a pass over the file, so only the first few are reported.
        if (marker.at != given && warnings && warnings->size() < 20) {
            warnings->push_back(source.find("at")->error(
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

} // namespace camber
