#include "core/formats/common/drivers.h"

#include <algorithm>
#include <cmath>

namespace camber {

double Driver::clockAt(double time) const
{
    return loops && length > 0 && time > length + 1e-9 ? std::fmod(time, length)
                                                       : std::min(time, length);
}

Drivers driversOf(const Scene& scene)
{
    Drivers drivers;
    NodeFinder finder(scene);
    scene.forEach([&](const Node& node) {
        const Animation* animation = node.as<Animation>();
        if (!animation || !animation->playing)
            return;
        const double length = lengthOf(*animation);
        for (const Track& track : animation->tracks) {
            const Result<BoundTrack> bound = bindTrack(finder, node.id, track);
            if (bound && !bound->keys.empty())
                drivers[bound->node].push_back({*bound, length, animation->loop});
        }
    });
    return drivers;
}

} // namespace camber
