#pragma once

#include "core/scene/values/easing.h"
#include "core/scene/values/value.h"

namespace camber {

struct TrackKey {
    double time = 0;
    Value value;                    ///< A colour is kept as its name.
    Easing easing = Easing::Linear; ///< From this key to the next.
    OtherKeys otherKeys;
    /// If set, its time is kept as that at which this follower first reaches the marker of that
    /// name.
    std::string follower;
    std::string marker;

    bool operator==(const TrackKey&) const = default;
};

struct Track {
    std::string node; ///< As Scene::find() takes it, from the Animation.
    std::string property;
    std::vector<TrackKey> keys; ///< In order of time.
    OtherKeys otherKeys;

    bool operator==(const Track&) const = default;
};

struct Animation {
    std::vector<Track> tracks;
    bool playing = true;
    bool loop = false;
    double length = 0; ///< 0 is up to the last key.

    // Only for the copies of a wave, in a scene that is running.
    double firstClock = 0; ///< Negative until it starts.
    double pace = 1;

    bool operator==(const Animation&) const = default;
};

} // namespace camber
