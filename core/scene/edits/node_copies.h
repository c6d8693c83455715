#pragma once

// What goes with a copy of some nodes. A reference among them leads to the copy, and the tracks
// that other Animations have for them are copied too.
#include "core/scene/edits/node_editor.h"

#include <map>
#include <span>

namespace camber {

/// The copy of each original.
using NodeCopies = std::map<NodeId, NodeId>;

/// Notes that `copy`, and all below it, are copies of `original` and all below that.
void noteCopies(NodeCopies& copies, const Scene& from, NodeId original, const Scene& to,
                NodeId copy);

/// Finishes copies that were made within one scene, which was `original` before that.
void linkDuplicates(NodeEditor& editor, const Scene& original, const NodeCopies& copies);

/// The part of that which adds tracks to the Animations that were not copied.
void copyTracks(NodeEditor& editor, const Scene& original, const NodeCopies& copies);

/// A node to copy, and the space that it is in.
struct CopiedNode {
    NodeId id = NodeId::Root;
    Transform parentToWorld = Transform::Identity();
};

/// What Copy puts on the clipboard. Any scene can be pasted as one.
struct Clipboard {
    /// Points are a scene of one path.
    enum class Holds { Nodes, Waypoints, Points };

    Scene scene;
    Holds holds = Holds::Nodes;
    /// The path that each copied node had.
    std::map<NodeId, std::string> oldPaths;
    /// An Animation that was not copied itself has a stand-in, with its tracks for the nodes that
    /// were. This has the path of each stand-in's Animation.
    std::map<NodeId, std::string> trackOwners;
};

/// These nodes and all below them, in world space. `groupName` is for the groups that changeSpace()
/// asks for.
[[nodiscard]] Clipboard copyNodes(Scene source, std::span<const CopiedNode> nodes,
                                  const std::string& groupName);

/// Pastes nodes. Tracks go back to their Animation if
/// that is there. Nodes that were cut take up the references that still name them.
class PastedScene {
public:
    /// Takes out of the editor's scene the tracks that it replaces.
    PastedScene(const Clipboard& clipboard, NodeEditor& editor);

    /// The clipboard's top-level nodes that are to be added.
    [[nodiscard]] const std::vector<NodeId>& tops() const { return m_tops; }
    /// The node of the editor's scene that one of them was copied from under, if that is there.
    [[nodiscard]] std::optional<NodeId> oldParentOf(NodeId top) const;
    /// To be called once they are added.
    void link(const NodeCopies& copies);

private:
    /// The clipboard's node that had this path where it was copied from.
    [[nodiscard]] std::optional<NodeId> nodeOnceAt(const std::string& path) const;
    void removeCutTracks(NodeId animation);

    const Scene& m_copied;
    NodeEditor& m_editor;
    std::vector<NodeId> m_tops;
    std::map<NodeId, std::string> m_oldPaths;
    std::map<std::string, NodeId, std::less<>> m_byOldPath;
    /// The Animation that takes each stand-in's tracks.
    std::map<NodeId, NodeId> m_hosts;
};

} // namespace camber
