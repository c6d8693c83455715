#include "core/curve/bake/marks.h"

#include "core/curve/bake/bake_position.h"
#include "core/curve/bake/stamp.h"

namespace camber::detail {
namespace {

template <class Channels>
auto channelFrom(Channels& channels, std::string_view name)
{
    return std::ranges::lower_bound(
        channels, name, {}, [](const Channel& channel) { return std::string_view(channel.name); });
}

const Channel* findChannel(const std::vector<Channel>& channels, std::string_view name)
{
    const auto found = channelFrom(channels, name);
    return found != channels.end() && found->name == name ? &*found : nullptr;
}

/// Finds the segment and the distance into it of a place as Marker::at gives it.
void measureOut(const Bake& bake, BakedMarker& place)
{
    const int segments = bake.pointCount < 2 ? 0 : bake.pointCount - (bake.settings.closed ? 0 : 1);
    const double at = clamped(place.at, segments);
    place.segment = std::min(static_cast<int>(at), bake.knotCount() - 1);
    const double t = at - place.segment;
    const Cubic& cubic = bake.segments[place.segment].cubic;
    const double length = bake.contributions[place.segment].length;
    const bool atEnd = t == 0 || t == 1;
    if (const std::uint64_t stamp = bake.segmentStamps[place.segment];
        stamp != place.stamp || atEnd) {
        place.stamp = atEnd ? 0 : stamp;
        place.within = cubic.straight || length == 0 || atEnd
                           ? easedBetween(0, length, t)
                           : std::min(arcLength(cubic, 0, t), length);
    }
    place.offset = offsetBetween(bake.offsets[place.segment], bake.offsets[place.segment + 1],
                                 length, place.within);
}

} // namespace

std::optional<double> channelValue(const std::vector<Channel>& channels, std::string_view name,
                                   int point)
{
    const Channel* const channel = findChannel(channels, name);
    if (channel == nullptr)
        return std::nullopt;
    const auto found = std::ranges::lower_bound(channel->values, point, {}, &ChannelValue::point);
    if (found == channel->values.end() || found->point != point)
        return std::nullopt;
    return found->value;
}

void setChannelValue(std::vector<Channel>& channels, std::string_view name, int point,
                     std::optional<double> value)
{
    const auto channel = channelFrom(channels, name);
    if (channel == channels.end() || channel->name != name) {
        if (value)
            channels.insert(channel, {std::string(name), {{point, *value}}});
        return;
    }
    std::vector<ChannelValue>& values = channel->values;
    const auto found = std::ranges::lower_bound(values, point, {}, &ChannelValue::point);
    const bool held = found != values.end() && found->point == point;
    if (held && value)
        found->value = *value;
    else if (value)
        values.insert(found, {point, *value});
    else if (held)
        values.erase(found);
    if (values.empty())
        channels.erase(channel);
}

void makeRoomInChannels(std::vector<Channel>& channels, int point)
{
    for (Channel& channel : channels) {
        for (auto value = channel.values.rbegin();
             value != channel.values.rend() && value->point >= point; ++value)
            ++value->point;
    }
}

void removeFromChannels(std::vector<Channel>& channels, int point, int count)
{
    for (Channel& channel : channels) {
        std::erase_if(channel.values, [&](const ChannelValue& value) {
            return value.point >= point && value.point - point < count;
        });
        for (ChannelValue& value : channel.values)
            value.point -= value.point >= point ? count : 0;
    }
    std::erase_if(channels, [](const Channel& channel) { return channel.values.empty(); });
}

void bakeMarks(Bake& bake, const std::vector<Marker>& markers, const std::vector<Channel>& channels,
               bool reshaped)
{
    bool changed = reshaped || markers.size() != bake.markers.size();
    bake.markers.resize(markers.size(), {.at = -1});
    for (std::size_t i = 0; i < markers.size(); ++i) {
        const Marker& marker = markers[i];
        BakedMarker& baked = bake.markers[i];
        const bool edited =
            baked.at != marker.at || baked.wait != marker.wait || baked.speed != marker.speed;
        if (edited)
            baked = {marker.at, marker.wait, marker.speed};
        if (edited || reshaped)
            measureOut(bake, baked);
        changed = changed || edited;
    }
    bake.channels = channels;
    if (changed)
        bake.stamp = newStamps();
}

double offsetAtParameter(const Bake& bake, double at)
{
    BakedMarker place = {at};
    measureOut(bake, place);
    return place.offset;
}

double parameterAtOffset(const Bake& bake, double offset)
{
    const BakePosition place = locate(bake, clamped(offset, bake.length));
    return place.segment + clamped(bake.segments[place.segment].cubic.bezierParameter(place.t), 1);
}

std::optional<double> channelAt(const Bake& bake, std::string_view name, double offset)
{
    const Channel* const channel = findChannel(bake.channels, name);
    if (channel == nullptr)
        return std::nullopt;
    offset = wrapOffset(bake, offset);
    const std::vector<ChannelValue>& values = channel->values;
    const auto offsetOf = [&](const ChannelValue& value) { return bake.offsets[value.point]; };
    const auto next = std::ranges::upper_bound(values, offset, {}, offsetOf);
    const bool beforeAll = next == values.begin();
    const bool afterAll = next == values.end();
    if (bake.length == 0 || (beforeAll && !bake.settings.closed))
        return values.front().value;
    if (afterAll && !bake.settings.closed)
        return values.back().value;

    const ChannelValue& from = beforeAll ? values.back() : next[-1];
    const ChannelValue& to = afterAll ? values.front() : *next;
    const double start = offsetOf(from) - (beforeAll ? bake.length : 0);
    const double end = offsetOf(to) + (afterAll ? bake.length : 0);
    return easedBetween(from.value, to.value, (offset - start) / (end - start));
}

} // namespace camber::detail
