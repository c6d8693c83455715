#include "core/formats/levels/godot/motion/clips.h"

#include "core/formats/levels/godot/text/variant_text.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace camber::godot {
namespace {

using Type = TrackedProperty::Type;

constexpr double shortestGap = 1e-4;   ///< Between keys, in seconds.
constexpr double shortestClip = 0.001; ///< Godot's.

double distanceBetween(const KeyValue& a, const KeyValue& b)
{
    double most = 0;
    for (std::size_t i = 0; i < a.size(); ++i)
        most = std::max(most, std::abs(a[i] - b[i]));
    return most;
}

/// Of the angles or quaternions that give the same rotation, takes the one nearest to `last`.
void unwrap(KeyValue& value, const KeyValue& last, Type type)
{
    if (type == Type::Angle) {
        value[0] = last[0] + std::remainder(value[0] - last[0], 2 * std::numbers::pi);
    } else if (type == Type::Quaternion
               && value[0] * last[0] + value[1] * last[1] + value[2] * last[2] + value[3] * last[3]
                      < 0) {
        for (double& part : value)
            part = -part;
    }
}

/// Keeps the keys without which a straight line would pass further than `tolerance` from one.
std::vector<Clip::Key> thinned(const std::vector<Clip::Key>& keys, double tolerance)
{
    std::vector<Clip::Key> kept{keys.front()};
    KeyValue lowest{};
    KeyValue highest{};
    const auto startLine = [&] {
        lowest.fill(-HUGE_VAL);
        highest.fill(HUGE_VAL);
    };
    startLine();
    for (std::size_t i = 1; i < keys.size(); ++i) {
        const auto slope = [&](std::size_t part, double shift) {
            return (keys[i].value[part] + shift - kept.back().value[part])
                   / (keys[i].time - kept.back().time);
        };
        bool bends = keys[i - 1].jumps || (i > 1 && keys[i - 2].jumps);
        for (std::size_t part = 0; part < lowest.size() && !bends; ++part)
            bends = slope(part, 0) < lowest[part] || slope(part, 0) > highest[part];
        if (bends && i > 1) {
            kept.push_back(keys[i - 1]);
            startLine();
        }
        for (std::size_t part = 0; part < lowest.size(); ++part) {
            lowest[part] = std::max(lowest[part], slope(part, -tolerance));
            highest[part] = std::min(highest[part], slope(part, tolerance));
        }
    }
    if (keys.size() > 1)
        kept.push_back(keys.back());
    return kept;
}

/// Looks at a rig at even steps, and halves each step in which a property does not change evenly.
class ClipRecorder {
public:
    ClipRecorder(Rig& rig, std::span<const TrackedProperty> properties, double stride)
        : m_rig(rig), m_properties(properties), m_stride(stride)
    {
    }

    Clip record(const Rig::Moment& start, double from, double length, bool loops)
    {
        m_keys.assign(m_properties.size(), {});
        Sample last = sampleAt(start, from);
        add(last, false);
        double markers = 0;
        for (const NodeId id : m_rig.followers())
            markers += double(m_rig.cache().ridden(m_rig.scene().node(id)).curve.markers().size());
        // Steps of a thirtieth of a second put a cut at a round time on the right side of a frame.
        const double most = std::max(50'000.0, 2.0 * markers);
        m_mostKeys = static_cast<std::size_t>(40 * most);
        const double step = length < 1 ? std::exp2(std::floor(std::log2(length))) / 30
                                       : std::ceil(length * 30 / most) / 30;
        for (int i = 1; length > 0 && !isFull(); ++i) {
            const bool ends = i * step > length - 4 * gapAt(length);
            // A follower that wraps is in two places at its end, and one that stops has to arrive.
            const double end = length + (loops ? -1e-8 : 1e-8) * std::max(1.0, from + length);
            Sample next = sampleAt(last.moment, from + (ends ? end : i * step));
            addUpTo(last, next);
            last = std::move(next);
            if (ends)
                break;
        }

        if (isFull())
            length = m_keys.front().back().time - from;
        Clip clip{.length = std::max(length, shortestClip), .loops = loops, .cutShort = isFull()};
        for (std::size_t i = 0; i < m_properties.size(); ++i) {
            const TrackedProperty& property = m_properties[i];
            std::vector<Clip::Key> keys = thinned(m_keys[i], property.tolerance / 2);
            const double unit = roundingOf(property.tolerance);
            for (Clip::Key& key : keys) {
                key.time -= from;
                for (double& part : key.value)
                    part = tidy(std::round(part / unit) * unit);
            }
            keys.back().time = length;
            clip.tracks.push_back({property.name, property.type, std::move(keys)});
        }
        return clip;
    }

private:
    struct Sample {
        Rig::Moment moment;
        double progress = 0;
        std::vector<KeyValue> values;
    };

    /// Godot keeps the times of keys in single precision.
    static double gapAt(double time) { return std::max(2 * shortestGap, 1e-6 * time); }

    [[nodiscard]] bool isFull() const { return m_keys.front().size() >= m_mostKeys; }

    Sample sampleAt(const Rig::Moment& earlier, double time)
    {
        Sample sample{earlier};
        m_rig.advance(sample.moment, time);
        if (const Follower* follower = m_rig.subject().as<Follower>())
            sample.progress = follower->progress;
        sample.values.reserve(m_properties.size());
        for (const TrackedProperty& property : m_properties)
            sample.values.push_back(property.read());
        return sample;
    }

    void add(Sample& sample, bool sudden)
    {
        for (std::size_t i = 0; i < m_keys.size(); ++i) {
            if (sudden) {
                Clip::Key& last = m_keys[i].back();
                last.jumps =
                    distanceBetween(last.value, sample.values[i]) > 20 * m_properties[i].tolerance;
            }
            m_keys[i].push_back({sample.moment.time, sample.values[i]});
        }
    }

    /// `from` is the last sample that was added.
    void addUpTo(const Sample& from, Sample& to)
    {
        for (std::size_t i = 0; i < m_keys.size(); ++i)
            unwrap(to.values[i], from.values[i], m_properties[i].type);
        const double span = to.moment.time - from.moment.time;
        if (span <= gapAt(to.moment.time))
            return add(to, true);
        Sample middle = sampleAt(from.moment, from.moment.time + span / 2);
        bool strays = std::abs(to.progress - from.progress) > m_stride;
        for (std::size_t i = 0; i < m_keys.size() && !strays; ++i) {
            unwrap(middle.values[i], from.values[i], m_properties[i].type);
            KeyValue halfway{};
            for (std::size_t part = 0; part < halfway.size(); ++part)
                halfway[part] = (from.values[i][part] + to.values[i][part]) / 2;
            strays = distanceBetween(middle.values[i], halfway) > m_properties[i].tolerance / 4;
        }
        if (!strays)
            return add(to, false);
        addUpTo(from, middle);
        if (!isFull())
            addUpTo(middle, to);
    }

    Rig& m_rig;
    std::span<const TrackedProperty> m_properties;
    double m_stride;
    std::size_t m_mostKeys = 0;
    std::vector<std::vector<Clip::Key>> m_keys; ///< For each property.
};

} // namespace

double roundingOf(double tolerance)
{
    return std::pow(10, std::floor(std::log10(tolerance / 10)));
}

std::vector<Clip> recordClips(Rig& rig, const Rig::Moment& start, const Cycle& cycle,
                              std::span<const TrackedProperty> properties, double stride)
{
    ClipRecorder recorder(rig, properties, stride);
    if (cycle.period == 0)
        return {recorder.record(start, 0, cycle.settled, false)};
    if (cycle.settled == 0)
        return {recorder.record(start, 0, cycle.period, true)};
    // Godot drops what is left of the frame in which a clip ends. Ending just short of a whole
    // second leaves nothing to drop at any steady frame rate.
    const double handover = std::ceil(cycle.settled);
    std::vector<Clip> clips{recorder.record(start, 0, handover - shortestClip, false)};
    clips.push_back(recorder.record(start, handover, cycle.period, true));
    return clips;
}

} // namespace camber::godot
