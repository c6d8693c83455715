#include "core/sim/stage/tweens.h"

#include "core/scene/nodes/node_types.h"
#include "core/scene/tracks.h"

#include <algorithm>
#include <utility>

namespace camber {

Tweens::Tweens(Stage& stage) : m_stage(stage)
{
    m_tweens.reserve(64);
}

Result<std::int64_t> Tweens::start(NodeId node, const Property& property, const Value& to,
                                   double seconds, Easing easing)
{
    if (!property.blends()) {
        return Error{
            {CAMBER_TR(
                 "Simulation",
                 "\"%1\" cannot be tweened. Vectors, colours and numbers with fractions can."),
             property.key}};
    }
    if (!Range{.min = 0}.contains(seconds))
        return Error{{CAMBER_TR("Simulation", "A tween cannot take %1 seconds."), seconds}};
    CAMBER_TRY(property.check(m_stage.scene().node(node), to));
    std::erase_if(m_tweens, [&](const Tween& tween) {
        return tween.node == node && tween.property->access.get == property.access.get;
    });
    if (seconds > 0) {
        m_tweens.push_back({m_started + 1, node, &property, m_stage.get(node, property), to,
                            m_stage.time(), seconds, easing});
    } else {
        CAMBER_TRY(m_stage.set(node, property, to));
    }
    return ++m_started;
}

bool Tweens::running(std::int64_t tween) const
{
    return std::ranges::find(m_tweens, tween, &Tween::number) != m_tweens.end();
}

void Tweens::stop(std::int64_t tween)
{
    std::erase_if(m_tweens, [&](const Tween& each) { return each.number == tween; });
}

void Tweens::apply()
{
    const double before = std::exchange(m_time, m_stage.time());
    std::erase_if(m_tweens, [&](const Tween& tween) {
        const Scene& scene = m_stage.scene();
        // An edit may have removed the node, or turned it into another type.
        if (!scene.contains(tween.node)
            || findProperty(scene.node(tween.node), tween.property->key) != tween.property)
            return true;
        const double end = tween.start + tween.seconds;
        const auto isDone = [&](double time) { return time - tween.start >= tween.seconds - 1e-9; };
        const auto valueAt = [&](double time) {
            const double part =
                isDone(time) ? 1 : ease(tween.easing, (time - tween.start) / tween.seconds);
            return withinRange(*tween.property, blend(tween.from, tween.to, part));
        };
        const Value value = valueAt(m_time);
        if (!m_stage.drive(tween.node, *tween.property, value))
            return true;
        if (isProgress(*tween.property)) {
            const double start = std::max(before, tween.start);
            const double from = start > tween.start ? std::get<double>(valueAt(start))
                                                    : std::get<double>(tween.from);
            m_stage.glide(tween.node, *tween.property,
                          {start, std::min(m_time, end), from, std::get<double>(value),
                           tween.easing == Easing::Hold && isDone(m_time)});
        }
        return isDone(m_time);
    });
}

} // namespace camber
