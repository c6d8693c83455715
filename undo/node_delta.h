#pragma once

#include "core/scene/scene.h"

namespace camber {

/// One state of a node, as an undo step keeps it. Of a path's points it has only those that differ
/// from another state, the base, so that a step costs about what it changed.
class NodeDelta {
public:
    /// std::nullopt is the state of a node that does not exist.
    NodeDelta(NodeId id, const std::optional<Node>& state, const std::optional<Node>& base);

    /// The node in `scene` must be in the base state.
    void applyTo(Scene& scene) const;

private:
    struct Point {
        CurvePoint3D point;
        OtherKeys keys;
        std::vector<std::pair<std::string, double>> channels;

        Point(const Path& path, int index);
        bool operator==(const Point&) const = default;
    };

    /// Where a point that has not changed is in the base.
    [[nodiscard]] int indexInBase(int index) const
    {
        return index < m_sameHead ? index : index + m_shift;
    }

    NodeId m_id;
    std::optional<Node> m_state; ///< Without its points, if there is a count.
    std::optional<int> m_pointCount;
    bool m_hasPointKeys = false;
    int m_sameHead = 0; ///< How many points the two states start with in common.
    int m_shift = 0;    ///< How many more points the base has.
    std::vector<std::pair<int, Point>> m_changed;
};

} // namespace camber
