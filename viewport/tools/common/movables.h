#pragma once

#include "viewport/tools/common/curve_target.h"

#include <functional>

namespace camber {

/// Where a node is moved from: the scene at the playhead if keys place it, and otherwise as it
/// starts.
[[nodiscard]] const SceneCache& cacheForMoving(const Document& document, NodeId id);

/// What a drag or the gizmo moves: the selected points of paths or, with none, the selected nodes.
/// Changes are given in world space, and are made to a rewound Edit.
class Movables {
public:
    /// Leaves out what is locked, hidden, of the other dimension, or placed by a path.
    Movables(const Document& document, int dimension);

    [[nodiscard]] bool empty() const { return m_paths.empty() && m_nodes.empty(); }
    /// Whether these are a path's points, waypoints included.
    [[nodiscard]] bool arePoints() const { return m_arePoints; }
    [[nodiscard]] int count() const { return m_count; }
    [[nodiscard]] int dimension() const { return m_dimension; }
    [[nodiscard]] const Vec3& centre() const { return m_centre; }
    /// The axes that scaling goes by: a node's own, since it cannot be scaled along any others.
    [[nodiscard]] const Mat3& scaleAxes() const { return m_scaleAxes; }

    /// `destination` is given where each one is, and says where it goes.
    void move(Edit& edit, const std::function<Vec3(const Vec3&)>& destination) const;
    void rotate(Edit& edit, const Mat3& rotation) const;
    void scale(Edit& edit, const Vec3& factors) const;

private:
    struct Moved {
        NodeId id;
        Transform parentToWorld; ///< For a path, the space that its points are in.
        std::vector<int> points;
    };

    /// Moves everything about the centre, and a path's handles with it.
    void deform(Edit& edit, const Mat3& linear) const;

    int m_dimension;
    bool m_arePoints = false;
    int m_count = 0;
    std::vector<Moved> m_paths;
    std::vector<Moved> m_nodes;
    Vec3 m_centre = Vec3::Zero();
    Mat3 m_scaleAxes = Mat3::Identity();
};

} // namespace camber
