#pragma once

#include "core/sim/stage/stage.h"

namespace camber {

/// Properties on their way from one value to another.
class Tweens {
public:
    explicit Tweens(Stage& stage);

    /// Starts from the value that the property has now, and replaces any tween of it. Returns a
    /// number for running(), or refuses a property that does not blend or a value that is wrong.
    Result<std::int64_t> start(NodeId node, const Property& property, const Value& to,
                               double seconds, Easing easing);
    [[nodiscard]] bool running(std::int64_t tween) const;
    [[nodiscard]] std::int64_t count() const { return std::ssize(m_tweens); }
    void stop(std::int64_t tween);

    /// Sets each property for the stage's time.
    void apply();

private:
    struct Tween {
        std::int64_t number;
        NodeId node;
        const Property* property;
        Value from;
        Value to;
        double start;
        double seconds;
        Easing easing;
    };

    Stage& m_stage;
    std::vector<Tween> m_tweens;
    std::int64_t m_started = 0;
    double m_time = 0; ///< Of the last apply().
};

} // namespace camber
