#pragma once

// Godot's transforms are not all ones that a Camber node can have. They may be sheared, ignore
// their parents, or belong to a root that Camber leaves out. So each node has a residual, such that
//
//     Godot's world transform = Camber's world transform * residual,
//
// which is passed on to its children and applied to its curve. Nearly always it is the identity.
#include "core/formats/levels/godot/text/text_resource.h"
#include "core/scene/nodes/node.h"

namespace camber::godot {

/// What a node's children need to know of it.
struct ParentSpace {
    int dimension = 3;
    Transform world = Transform::Identity(); ///< Camber's.
    Transform residual = Transform::Identity();

    /// A child's carry: the transform from its parent's space in Godot to that in Camber, such that
    /// Camber's local * residual = carry * Godot's local. A detached child is one that takes no
    /// transform from its parent in Godot.
    [[nodiscard]] Transform carryFor(int childDimension, bool detached) const;
};

/// A local transform in Godot.
struct Placement {
    Transform matrix = Transform::Identity();
    /// The angles and the scale, if it was given by those and has no skew.
    struct Parts {
        Vec3 rotation = Vec3::Zero();
        Vec3 scale = Vec3::Ones();
    };
    std::optional<Parts> parts;
};

[[nodiscard]] Placement readPlacement(Fields& fields, int dimension);
/// Sets a node's position, rotation and scale, and returns its residual. With `keepAngles`, a
/// rotation and scale that already come to the same stay as they are.
Transform placeNode(Node& node, const Transform& carry, const Placement& own, bool keepAngles);
/// The opposite of placeNode().
[[nodiscard]] Placement placementOf(const Node& node, const Transform& carry,
                                    const Transform& residual);

/// In 3D, "transform". In 2D, "position" and then the keys that turn and scale.
[[nodiscard]] Settings placementSettings(const Placement& placement, int dimension,
                                         Dialect dialect);
/// The other keys by which a file may place a node, which those would have to replace.
[[nodiscard]] std::vector<std::string> otherPlacementKeys(int dimension);

/// The residual of a follower that faces +Z in Godot.
[[nodiscard]] Transform halfTurn();
[[nodiscard]] bool isIdentity(const Transform& transform);
/// The identity if it has no inverse.
[[nodiscard]] Transform inverseOf(const Transform& transform);
[[nodiscard]] Vec3 tidied(const Vec3& vector);
// These compare to within rounding error.
[[nodiscard]] bool samePosition(const Transform& a, const Transform& b);
[[nodiscard]] bool sameBasis(const Transform& a, const Transform& b);
[[nodiscard]] bool samePlace(const Transform& a, const Transform& b);

} // namespace camber::godot
