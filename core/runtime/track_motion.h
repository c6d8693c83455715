#pragma once

// What a track does between two times of its animation: where it jumps, and where it glides.
#include "core/curve/motion/glide.h"
#include "core/scene/tracks.h"

#include <algorithm>

namespace camber {

/// Calls `visit` with each key after `from` and up to `to`, and the value just before that key.
/// The two differ where the track cuts.
template <class Visitor>
void forEachKeyReached(const BoundTrack& track, double from, double to, const Visitor& visit)
{
    // With the same allowance for rounding as valueAt().
    auto key = std::ranges::upper_bound(track.keys, from + 1e-9, {}, &TrackKey::time);
    for (; key != track.keys.end() && key->time <= to + 1e-9; ++key) {
        const TrackKey& last = key == track.keys.begin() ? *key : key[-1];
        const bool holds =
            last.easing == Easing::Hold || last.time == key->time || !track.property->blends();
        visit(*key, holds ? last.value : key->value);
    }
}

/// Calls `visit` with the glides of a track of numbers, in order. They end at each key, and are
/// straight in between, whatever the easing.
template <class Visitor>
void forEachGlide(const BoundTrack& track, double from, double to, const Visitor& visit)
{
    double time = from;
    double value = std::get<double>(track.valueAt(from));
    const auto reach = [&](double end, const Value& next, bool cut) {
        visit(Glide{time, end, value, std::get<double>(next), cut});
        time = end;
        value = std::get<double>(next);
    };
    forEachKeyReached(track, from, to, [&](const TrackKey& key, const Value& before) {
        reach(std::min(key.time, to), before, false);
        if (before != key.value)
            reach(time, key.value, true);
    });
    if (time < to)
        reach(to, track.valueAt(to), false);
}

} // namespace camber
