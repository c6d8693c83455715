#pragma once

// Markers and channels: in a curve, and measured out in a bake.
#include "core/curve/bake/bake.h"

namespace camber::detail {

std::optional<double> channelValue(const std::vector<Channel>& channels, std::string_view name,
                                   int point);
void setChannelValue(std::vector<Channel>& channels, std::string_view name, int point,
                     std::optional<double> value);

/// Renumbers the values for a point that has been added at `point`, or removed from there.
void makeRoomInChannels(std::vector<Channel>& channels, int point);
void removeFromChannels(std::vector<Channel>& channels, int point, int count = 1);

/// Call after rebake(), saying whether that had anything to do.
void bakeMarks(Bake& bake, const std::vector<Marker>& markers, const std::vector<Channel>& channels,
               bool reshaped);

double offsetAtParameter(const Bake& bake, double at);
double parameterAtOffset(const Bake& bake, double offset);
std::optional<double> channelAt(const Bake& bake, std::string_view name, double offset);

} // namespace camber::detail
