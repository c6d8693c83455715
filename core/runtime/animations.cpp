#include "core/runtime/animations.h"

#include "core/runtime/track_motion.h"
#include "core/scene/nodes/node_types.h"

#include "core/curve/math/heap_sort.h"
#include <algorithm>
#include <cmath>
#include <utility>

namespace camber {

Animations::Animations(RunningScene& running) : m_running(running)
{
    index();
}

void Animations::index()
{
    const Scene& scene = m_running.scene();
    std::vector<Player> earlier = std::exchange(m_players, {});
    heapSort(earlier, {}, &Player::node);
    NodeFinder finder(scene);
    scene.forEach([&](const Node& node) {
        const Animation* animation = node.as<Animation>();
        if (!animation)
            return;
        Player& player = m_players.emplace_back(Player{node.id, {}, animation->firstClock});
        if (const auto old = std::ranges::lower_bound(earlier, node.id, {}, &Player::node);
            old != earlier.end() && old->node == node.id) {
            player.clock = old->clock;
            player.ended = old->ended;
        }
        for (const Track& track : animation->tracks) {
            if (Result<BoundTrack> bound = bindTrack(finder, node.id, track);
                bound && !track.keys.empty())
                player.tracks.push_back(std::move(*bound));
        }
    });
}

void Animations::apply()
{
    if (std::exchange(m_keysVersion, m_running.keysVersion()) != m_running.keysVersion())
        index();
    const double elapsed = m_running.time() - std::exchange(m_time, m_running.time());
    for (Player& player : m_players) {
        const Node& node = m_running.scene().node(player.node);
        const Animation& animation = *node.as<Animation>();
        if (!animation.playing)
            continue;
        const double length = lengthOf(animation);
        const double from = std::exchange(player.ended, false) ? 0 : player.clock;
        const double to = from + elapsed * animation.pace;
        player.clock = to;
        if (to < -1e-9)
            continue;
        // The clock is a sum of steps, so it may be a rounding error either side of the end.
        if (animation.loop && length > 0 && player.clock > length + 1e-9) {
            player.clock = std::fmod(player.clock, length);
        } else if (!animation.loop && player.clock >= length - 1e-9) {
            player.clock = length;
            player.ended = true;
            std::ignore = m_running.set(node.id, *findProperty(node, "playing"), false);
        }
        // The keys were checked when they were bound, so no value is refused.
        for (const BoundTrack& track : player.tracks) {
            std::ignore = m_running.drive(track.node, *track.property, track.valueAt(player.clock));
            if (track.property->type() == PropertyType::NodePath)
                m_running.blendCameras(track, player.clock);
            reportMotion(track, std::max(from, 0.0), to, length, animation);
        }
    }
}

void Animations::reportMotion(const BoundTrack& track, double from, double to, double length,
                              const Animation& animation)
{
    const bool loops = animation.loop;
    constexpr int mostLoops = 100;
    const bool glides = isProgress(*track.property);
    for (int loop = 0; loop < mostLoops; ++loop, from = 0, to -= length) {
        const double zero =
            m_time - to / animation.pace; // The scene's time at which this pass began.
        const auto sceneTime = [&](double clock) { return zero + clock / animation.pace; };
        const double end = std::min(to, length);
        const auto glide = [&](Glide part) {
            part.start = sceneTime(part.start);
            part.end = sceneTime(part.end);
            m_running.glide(track.node, *track.property, part);
        };
        forEachKeyReached(track, from, end, [&](const TrackKey& key, const Value& before) {
            if (before != key.value)
                m_running.reportCut({sceneTime(key.time), track.node});
        });
        if (glides)
            forEachGlide(track, std::min(from, end), end, glide);
        if (!(loops && length > 0 && to > length + 1e-9))
            return;
        const Value first = track.valueAt(0);
        const Value last = track.valueAt(length);
        if (first == last)
            continue;
        m_running.reportCut({sceneTime(length), track.node});
        if (glides)
            glide({length, length, std::get<double>(last), std::get<double>(first), true});
    }
}

} // namespace camber
