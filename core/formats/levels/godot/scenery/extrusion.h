#pragma once

#include "core/formats/levels/godot/scenery/materials.h"

namespace camber::godot {

/// A CSGPolygon3D: an outline that is pushed straight back, spun, or swept along a path.
class Extrusion {
public:
    Extrusion(const Values& node, MaterialPointer material);

    [[nodiscard]] bool needsPath() const { return m_mode == AlongPath; }
    /// In the node's space. `path` is set if it needs one.
    [[nodiscard]] MeshSurface surface(const FollowedPath* path) const;

private:
    enum Mode { Depth, Spin, AlongPath };

    /// Where the outline is at one step, and its U there.
    struct Ring {
        Transform placement;
        double u = 0;
    };

    [[nodiscard]] std::vector<Ring> ringsAlong(const FollowedPath& path) const;

    std::vector<Vec2> m_outline;
    MaterialPointer m_material;
    int m_mode;
    double m_depth;
    double m_spin;
    int m_spinSides;
    bool m_byDistance;
    double m_interval;
    double m_simplifyAngle;
    int m_rotation;
    bool m_accurate;
    bool m_local;
    bool m_joined;
    double m_uDistance;
};

} // namespace camber::godot
