#pragma once

// Camber's metadata on a Godot node. Godot has no property for some things, such as markers or a
// follower's speed. So the whole node, as a scene file would have it, is also stored as one line of
// JSON in the property "metadata/camber". On reading, that line gives the node, and whatever has
// since been changed in Godot's own properties is applied on top.
#include "core/formats/levels/godot/mapping/node_settings.h"

namespace camber::godot {

struct MetadataOptions {
    std::string folder;    ///< The folder that file names are relative to.
    std::string godotName; ///< What the node is called in Godot.
    bool always = false;   ///< Writes metadata even if Godot holds all of the node.
    /// Writes no metadata just to keep how something is expressed: which angles give a rotation, a
    /// handle mode other than Auto, or a property that has no effect.
    bool minimal = false;
    bool curveOnly = false; ///< For a curve resource, which has no node.
};

/// The JSON, or empty if there is no need of any.
[[nodiscard]] std::string metadataFor(const Scene& scene, NodeId id, const Context& context,
                                      const MetadataOptions& options);
/// The property that holds `json`, which may be empty, given the others that the node has.
[[nodiscard]] Setting metadataSetting(const std::string& json, const Fields& fields,
                                      Dialect dialect);
/// Whether a property holds Camber's metadata and nothing else.
[[nodiscard]] bool isOnlyMetadata(const Entry& entry);

struct Metadata {
    Node node;
    double bakeInterval = 0;            ///< As Context::bakeInterval.
    std::vector<std::string> waypoints; ///< Of a waypoint path, in order.
};

/// The string that holds a node's metadata, if it has any.
[[nodiscard]] Field findMetadata(const Fields& fields);
/// Nothing, with a warning, if it is damaged or is for another kind of node than `plainType`.
std::optional<Metadata> readMetadata(Field field, NodeType plainType,
                                     const std::string& nameInGodot, Project& project);
/// Brings into `restored` the properties that have been changed in Godot. `plain` is what Godot
/// has.
void adoptSettings(Node& restored, const Node& plain, const Fields& fields, const Context& context);

/// A node without its place in a scene.
[[nodiscard]] Node detachedCopy(const Node& node);

} // namespace camber::godot
