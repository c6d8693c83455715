#pragma once

// What goes with a copy of some nodes. A reference among them leads to the copy, and the tracks
// that other Animations have for them are copied too.
#include "core/scene/node_editor.h"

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
/// A scene of these nodes and all below them, in world space. Each is marked with where it came
/// from. Their tracks are in a stand-in for each Animation that was not copied itself.
/// `groupName` is for the groups that changeSpace() asks for.
[[nodiscard]] Scene copiedScene(Scene source, std::span<const CopiedNode> nodes,
                                const std::string& groupName);

/// Pastes any scene's nodes. One from copiedScene() gives its tracks back to their Animation if
/// that is there. Nodes that were cut take up the references that still name them.
class PastedScene {
public:
    /// Takes the marks out of `copied`, and out of the editor's scene the tracks that it replaces.
    PastedScene(Scene& copied, NodeEditor& editor);

    /// The top-level nodes of `copied` that are to be added.
    [[nodiscard]] const std::vector<NodeId>& tops() const { return m_tops; }
    /// The node of the editor's scene that one of them was copied from under, if that is there.
    [[nodiscard]] std::optional<NodeId> oldParentOf(NodeId top) const;
    /// To be called once they are added.
    void link(const NodeCopies& copies);

private:
    /// The node of `copied` that had this path where it was copied from.
    [[nodiscard]] std::optional<NodeId> nodeOnceAt(const std::string& path) const;
    void removeCutTracks(NodeId animation);

    Scene& m_copied;
    NodeEditor& m_editor;
    std::vector<NodeId> m_tops;
    std::map<NodeId, std::string> m_oldPaths;
    std::map<std::string, NodeId, std::less<>> m_byOldPath;
    /// The Animation that takes each stand-in's tracks.
    std::map<NodeId, NodeId> m_hosts;
};

} // namespace camber
