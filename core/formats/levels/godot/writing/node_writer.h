#pragma once

#include "core/formats/levels/godot/writing/motion_writer.h"

#include <array>

namespace camber::godot {

/// A node of the scene, once it has its place in the level.
struct Written {
    std::optional<NodeId> old; ///< In the level's own scene, unless it is new.
    Target target;
    ParentSpace frame;
    double bakeInterval = 0; ///< As in Context.
    bool newPoints = false;  ///< A path's points are being written.
    /// Made for a path when a follower needs one. The second is for Godot 3's cubic interpolation.
    std::array<std::optional<Route>, 2> routes;
};

/// Writes what differs between one node of the scene and the level's.
class NodeWriter {
public:
    NodeWriter(Writing& writing, MotionWriter& motion);

    void add(const Node& node, Written& parent, Written& own);
    Result<> update(const Node& node, Written& parent, Written& own);
    /// Fills in `own` without writing, as for an ancestor of what is to be written.
    void passOver(const Node& node, Written& own);

private:
    [[nodiscard]] Context contextFor(const Node& node, const Written& own) const;
    /// Context::bakeInterval for a path. A level's own paths keep theirs.
    [[nodiscard]] double intervalFor(const Node& path, const Written& own) const;
    [[nodiscard]] Placement poseOf(const Node& follower, const Context& context) const;
    void updatePlacement(const Node& node, const Written& parent, Written& own,
                         const Context& context);
    void updateContents(const Node& node, const Node& old, Written& own, const Context& context);
    void setMetadata(const Node& node, Written& own, const Context& context,
                     const std::string& name, bool always);

    Writing& m_writing;
    const Scene& m_scene;
    const SceneCache& m_cache;
    const Level& m_level;
    LevelEditor& m_editor;
    MotionWriter& m_motion;
};

} // namespace camber::godot
