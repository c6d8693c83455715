#include "core/scene/edits/node_copies.h"

#include "core/scene/edits/change_space.h"
#include "core/scene/references.h"
#include "core/scene/tracks.h"

#include <algorithm>
#include <utility>

namespace camber {
namespace {

std::optional<NodeId> copyOf(const NodeCopies& copies, NodeId original)
{
    const auto found = copies.find(original);
    return found == copies.end() ? std::nullopt : std::optional(found->second);
}

/// Each Animation that was not copied but has tracks for nodes that were, with only those tracks.
std::vector<Node> tracksForCopies(NodeFinder& finder, const NodeCopies& copies)
{
    std::vector<Node> animations;
    finder.scene().forEach([&](const Node& node) {
        const auto* animation = node.as<Animation>();
        if (!animation || copies.contains(node.id))
            return;
        Animation part{{}, animation->playing, animation->loop, lengthOf(*animation)};
        for (const Track& track : animation->tracks) {
            if (const auto target = finder.find(track.node, node.id);
                target && copies.contains(*target))
                part.tracks.push_back(track);
        }
        if (!part.tracks.empty()) {
            animations.push_back(
                {.id = node.id, .type = node.type, .name = node.name, .data = std::move(part)});
        }
    });
    return animations;
}

void appendTracks(Node& animation, const Node& more)
{
    std::ranges::copy(more.as<Animation>()->tracks,
                      std::back_inserter(animation.as<Animation>()->tracks));
}

/// `node` has the references that `original` had in the scene of `before`.
void aimAtDuplicates(Node& node, NodeId original, NodeFinder& before, NodeFinder& after,
                     const NodeCopies& copies)
{
    rewriteReferences(node, original, before, [&](std::string& reference, NodeId from) {
        if (const std::optional<NodeId> target = before.find(reference, from)) {
            pointReference(reference, after, copyOf(copies, from).value_or(from),
                           copyOf(copies, *target).value_or(*target));
        }
    });
}

void copyTree(Scene& to, NodeId parent, const Scene& from, const Node& top, NodeCopies& copies)
{
    const NodeId added = copies[top.id] = to.add(parent, top);
    for (const NodeId child : top.children)
        copyTree(to, added, from, from.node(child), copies);
}

} // namespace

void noteCopies(NodeCopies& copies, const Scene& from, NodeId original, const Scene& to,
                NodeId copy)
{
    copies[original] = copy;
    const std::vector<NodeId>& children = from.node(original).children;
    for (std::size_t i = 0; i < children.size(); ++i)
        noteCopies(copies, from, children[i], to, to.node(copy).children[i]);
}

void linkDuplicates(NodeEditor& editor, const Scene& original, const NodeCopies& copies)
{
    NodeFinder before(original);
    NodeFinder after(editor.scene());
    for (const auto& [source, copy] : copies)
        aimAtDuplicates(editor.node(copy), source, before, after, copies);
    copyTracks(editor, original, copies);
}

void copyTracks(NodeEditor& editor, const Scene& original, const NodeCopies& copies)
{
    NodeFinder before(original);
    NodeFinder after(editor.scene());
    for (Node& animation : tracksForCopies(before, copies)) {
        aimAtDuplicates(animation, animation.id, before, after, copies);
        appendTracks(editor.node(animation.id), animation);
    }
}

Clipboard copyNodes(Scene source, std::span<const CopiedNode> nodes, const std::string& groupName)
{
    Clipboard clipboard;
    Scene& copied = clipboard.scene;
    SiblingNames names(copied, NodeId::Root);
    NodeEditor editor(source, [&](NodeId id) -> Node& { return source.node(id); });
    // A follower has no place of its own, and a waypoint must stay one.
    std::vector<std::vector<Node>> groups;
    groups.reserve(nodes.size());
    for (const auto& [id, parentToWorld] : nodes) {
        groups.push_back(source.node(id).as<Follower>()
                             ? std::vector<Node>()
                             : changeSpace(editor, id, parentToWorld, !source.isWaypoint(id)));
    }
    NodeCopies copies;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        Node top = source.node(nodes[i].id);
        NodeId parent = NodeId::Root;
        const auto named = [&](const std::string& name) {
            return parent == NodeId::Root ? names.take(name) : name;
        };
        for (Node& group : groups[i]) {
            group.name = named(groupName);
            parent = copied.add(parent, std::move(group));
        }
        top.name = named(top.name);
        copyTree(copied, parent, source, top, copies);
        clipboard.oldPaths[copies.at(top.id)] = source.pathOf(top.id);
    }

    // A reference to a copy is relative, and one to a node that stays behind is absolute.
    NodeFinder finder(source);
    const auto aim = [&](NodeId original, NodeId copy) {
        rewriteReferences(
            copied.node(copy), original, finder, [&](std::string& reference, NodeId from) {
                const std::optional<NodeId> target = finder.find(reference, from);
                const std::optional<NodeId> start = from == original ? copy : copyOf(copies, from);
                if (target && start && copies.contains(*target))
                    reference = referenceTo(copied, *start, copies.at(*target));
                else if (target)
                    reference = source.pathOf(*target);
            });
    };
    for (const auto& [original, copy] : copies)
        aim(original, copy);
    for (Node& standIn : tracksForCopies(finder, copies)) {
        const NodeId original = standIn.id;
        standIn.name = names.take(standIn.name);
        const NodeId added = copied.add(NodeId::Root, std::move(standIn));
        clipboard.trackOwners[added] = source.pathOf(original);
        aim(original, added);
    }
    return clipboard;
}

PastedScene::PastedScene(const Clipboard& clipboard, NodeEditor& editor)
    : m_copied(clipboard.scene), m_editor(editor), m_oldPaths(clipboard.oldPaths)
{
    for (const auto& [id, path] : m_oldPaths)
        m_byOldPath[path] = id;
    NodeFinder finder(editor.scene());
    for (const NodeId top : m_copied.root().children) {
        const auto owner = clipboard.trackOwners.find(top);
        const NodeId host = owner == clipboard.trackOwners.end()
                                ? NodeId::Root
                                : finder.find(owner->second).value_or(NodeId::Root);
        const Animation* theirs = editor.scene().node(host).as<Animation>();
        const Animation* own = m_copied.node(top).as<Animation>();
        if (own && theirs && own->playing == theirs->playing && own->loop == theirs->loop
            && own->length == lengthOf(*theirs))
            m_hosts[top] = host;
        else
            m_tops.push_back(top);
        if (own && theirs)
            removeCutTracks(host);
    }
}

std::optional<NodeId> PastedScene::oldParentOf(NodeId top) const
{
    const auto found = m_oldPaths.find(top);
    return found == m_oldPaths.end() ? std::nullopt
                                     : m_editor.scene().find(absoluteReference(
                                           m_copied, NodeId::Root, found->second + "/.."));
}

std::optional<NodeId> PastedScene::nodeOnceAt(const std::string& path) const
{
    for (std::size_t end = path.size(); end > 0 && end != std::string::npos;
         end = path.rfind('/', end - 1)) {
        const auto found = m_byOldPath.find(std::string_view(path).substr(0, end));
        if (found != m_byOldPath.end())
            return m_copied.find('.' + path.substr(end), found->second);
    }
    return std::nullopt;
}

void PastedScene::removeCutTracks(NodeId animation)
{
    NodeFinder finder(m_editor.scene());
    std::erase_if(m_editor.node(animation).as<Animation>()->tracks, [&](const Track& track) {
        return !finder.find(track.node, animation)
               && nodeOnceAt(absoluteReference(finder.scene(), animation, track.node));
    });
}

void PastedScene::link(const NodeCopies& copies)
{
    const Scene& scene = m_editor.scene();
    NodeFinder before(m_copied);
    NodeFinder after(scene);
    const auto aim = [&](Node& node, NodeId original, NodeId self) {
        rewriteReferences(node, original, before, [&](std::string& reference, NodeId from) {
            if (!m_oldPaths.empty() && !isRelativeReference(reference))
                return;
            const std::optional<NodeId> target = before.find(reference, from);
            const std::optional<NodeId> start = from == original ? self : copyOf(copies, from);
            if (target && start && copies.contains(*target))
                pointReference(reference, after, *start, copies.at(*target));
        });
    };
    for (const auto& [original, copy] : copies)
        aim(m_editor.node(copy), original, copy);
    for (const auto& [standIn, host] : m_hosts) {
        Node tracks = m_copied.node(standIn);
        aim(tracks, standIn, host);
        appendTracks(m_editor.node(host), tracks);
    }

    for (const NodeId id : referringNodes(scene)) {
        Node node = scene.node(id);
        rewriteReferences(node, id, after, [&](std::string& reference, NodeId from) {
            if (after.find(reference, from))
                return;
            const std::optional<NodeId> cut = nodeOnceAt(absoluteReference(scene, from, reference));
            if (cut && copies.contains(*cut))
                pointReference(reference, after, from, copies.at(*cut));
        });
        if (node.data != scene.node(id).data)
            m_editor.node(id).data = std::move(node.data);
    }
}

} // namespace camber
