#pragma once

// What Godot cannot hold of a node is kept in its metadata, under "camber": the node as a Camber
// scene file has it, on one line. Wherever the two disagree, Godot's own properties are right.
#include "core/formats/godot/node_settings.h"

namespace camber::godot {

struct NoteOptions {
    std::string folder;    ///< That file names are relative to.
    std::string godotName; ///< What the node is called in Godot.
    bool always = false;   ///< Even if Godot holds all of the node.
    /// Spares a level the metadata that would keep only how something is expressed: which angles
    /// give a rotation, a handle mode other than Auto, or a property that has no effect.
    bool sparing = false;
    bool curveOnly = false; ///< For a curve resource, which has no node.
};

/// The JSON, or empty if there is no need of any.
[[nodiscard]] std::string notesOf(const Scene& scene, NodeId id, const Context& context,
                                  const NoteOptions& options);
/// The property that holds `json`, which may be empty, given the others that the node has.
[[nodiscard]] Setting notesSetting(const std::string& json, const Fields& fields, Dialect dialect);
/// Whether a property holds notes and nothing else.
[[nodiscard]] bool isOnlyNotes(const Entry& entry);

struct Notes {
    Node node;
    double bakeInterval = 0;            ///< As in Context.
    std::vector<std::string> waypoints; ///< Of a waypoint path, in order.
};

/// The string that holds a node's notes, if it has any.
[[nodiscard]] Field findNotes(const Fields& fields);
/// Nothing, with a warning, if they are damaged or are for another kind of node than `plainType`.
std::optional<Notes> readNotes(Field field, NodeType plainType, const std::string& nameInGodot,
                               Project& project);
/// Brings into `noted` the properties that have been changed in Godot. `plain` is what Godot has.
void adoptSettings(Node& noted, const Node& plain, const Fields& fields, const Context& context);

/// A node without its place in a scene.
[[nodiscard]] Node detachedCopy(const Node& node);

} // namespace camber::godot
