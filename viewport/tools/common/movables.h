#pragma once

#include "viewport/tools/common/curve_target.h"

#include <functional>
#include <optional>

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

    [[nodiscard]] std::vector<NodeId> nodes() const;
    /// Whether each is a shape or a model in 3D, which can stand on the ground.
    [[nodiscard]] bool canStand() const;
    /// The document's, without any part of these.
    [[nodiscard]] Ground groundBelow(const Document& document) const;
    /// From now on, the points within `falloff` of the selected ones move too. To be called first
    /// while the document is unchanged.
    void soften(const Document& document, double falloff);

    /// One point, rounded corner or node, in the world.
    struct Item {
        Vec3 place;
        Vec3 centre;         ///< Of a path, the middle of its curve; otherwise `place`.
        double weight = 1;   ///< Less for a point that soft selection brings along.
        double standing = 0; ///< How far a node's origin is above its lowest part.
    };
    using Destination = std::function<Vec3(const Item&)>;

    /// `destination` says where the place of each goes. It is asked in the same order every time.
    void move(Edit& edit, const Destination& destination) const { move(edit, destination, true); }
    void rotate(Edit& edit, const Mat3& rotation) const;
    void scale(Edit& edit, const Vec3& factors) const;

private:
    struct Moved {
        NodeId id;
        Transform parentToWorld; ///< For a path, the space that its points are in.
        std::vector<int> points;
        Vec3 toCentre = Vec3::Zero();
        std::optional<double> standing;
    };

    struct Softened {
        NodeId id;
        Transform toWorld;
        std::vector<double> distances;
        std::vector<NodeId> waypoints;
    };

    /// With `wholeCorners`, the two ends of a rounded corner go wherever its apex does.
    void move(Edit& edit, const Destination& destination, bool wholeCorners) const;
    void movePoints(Edit& edit, const Moved& path, const std::vector<double>& weights,
                    const Destination& destination, bool wholeCorners) const;
    /// How far an item goes, in the space that it is kept in.
    [[nodiscard]] Vec3 changeOf(const Item& item, const Moved& owner,
                                const Destination& destination) const;

    /// Moves everything about the centre, and a path's handles with it.
    void deform(Edit& edit, const Mat3& linear) const;

    int m_dimension;
    bool m_arePoints = false;
    int m_count = 0;
    std::vector<Moved> m_paths;
    std::vector<Moved> m_nodes;
    std::vector<Softened> m_softened;
    double m_falloff = 0;
    Vec3 m_centre = Vec3::Zero();
    Mat3 m_scaleAxes = Mat3::Identity();
};

} // namespace camber
