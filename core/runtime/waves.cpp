#include "core/runtime/waves.h"

#include "core/scene/network/itinerary.h"
#include "core/scene/tracks.h"

namespace camber {
namespace {

/// In [-1, 1).
double variation(int seed, int copy, int which)
{
    return 2 * seededNumber(seed, 2 * copy + which) - 1;
}

bool isWave(const Scene& scene, const Node& node)
{
    return node.as<Follower>() && node.as<Follower>()->count > 1 && scene.followsPath(node.id);
}

} // namespace

WaveCopy waveCopyOf(const Follower& wave, int copy)
{
    if (copy == 0)
        return {wave.delay};
    return {wave.delay + copy * wave.interval,
            1 + wave.speedVariation * variation(wave.seed, copy, 0),
            wave.offsetVariation * variation(wave.seed, copy, 1) + 0.0};
}

bool hasWaves(const Scene& scene)
{
    bool any = false;
    scene.forEach([&](const Node& node) { any = any || isWave(scene, node); });
    return any;
}

std::span<const NodeId> WaveCopier::copiesOf(NodeId original) const
{
    const auto found = m_copies.find(original);
    return found == m_copies.end() ? std::span<const NodeId>() : found->second;
}

void WaveCopier::addCopies(Scene& scene)
{
    m_copies.clear();
    std::vector<NodeId> waves;
    bool copied = false;
    scene.forEach([&](const Node& node) {
        copied = copied || node.copy > 0;
        if (isWave(scene, node))
            waves.push_back(node.id);
    });
    if (copied || waves.empty())
        return;
    std::unordered_map<NodeId, std::vector<KeyedPart>> keyed;
    NodeFinder finder(scene);
    scene.forEach([&](const Node& node) {
        for (const Track& track : node.as<Animation>() ? std::span(node.as<Animation>()->tracks)
                                                       : std::span<const Track>()) {
            std::string below;
            for (NodeId id = finder.find(track.node, node.id).value_or(NodeId::Root);
                 id != NodeId::Root; id = scene.node(id).parent) {
                if (isWave(scene, scene.node(id))) {
                    std::vector<KeyedPart>& parts = keyed[id];
                    if (parts.empty() || parts.back().animation != node.id)
                        parts.push_back({node.id});
                    parts.back().tracks.emplace_back(track, below);
                }
                below.insert(0, '/' + scene.node(id).name);
            }
        }
    });
    // A wave that another carries comes first, so that its copies are copied too.
    std::ranges::reverse(waves);
    for (const NodeId wave : waves)
        copyWave(scene, wave, keyed[wave]);
}

void WaveCopier::copyWave(Scene& scene, NodeId wave, std::span<const KeyedPart> keyed)
{
    const Node& first = scene.node(wave);
    const Follower& settings = *first.as<Follower>();
    const std::string path = scene.pathOf(wave);
    std::vector<NodeId> added;
    for (int copy = 1; copy < settings.count; ++copy) {
        const std::string suffix = '@' + std::to_string(copy);
        const WaveCopy own = waveCopyOf(settings, copy);
        Node& node = copyBranch(scene, wave, first.parent, {wave, copy});
        node.name += suffix;
        Follower& follower = *node.as<Follower>();
        follower.count = 1;
        follower.delay = own.delay;
        follower.live.pace = own.pace;
        follower.live.sideShift = own.sideShift;
        added.push_back(node.id);

        // Its tracks play by its own time, from an Animation that it carries.
        for (const KeyedPart& part : keyed) {
            const Animation& source = *scene.node(part.animation).as<Animation>();
            Node& player = copyNode(scene, part.animation, node.id, {wave, -copy});
            player.name += '@';
            player.script.clear();
            node.children.push_back(player.id);
            Animation& animation = *player.as<Animation>();
            animation.length = lengthOf(source);
            animation.firstClock = source.playing ? settings.delay - own.delay * own.pace : 0;
            animation.pace = own.pace;
            for (const auto& [track, below] : part.tracks)
                animation.tracks.emplace_back(track).node =
                    std::string(path).append(suffix).append(below);
        }
    }
    std::vector<NodeId>& siblings = scene.node(first.parent).children;
    siblings.insert(std::ranges::find(siblings, wave) + 1, added.begin(), added.end());
}

Node& WaveCopier::copyNode(Scene& scene, NodeId source, NodeId parent, std::pair<NodeId, int> key)
{
    const NodeId id =
        m_ids
            .try_emplace({source, key.first, key.second},
                         NodeId{firstCopyId + static_cast<std::uint32_t>(m_ids.size())})
            .first->second;
    Node node = scene.node(source);
    node.id = id;
    node.parent = parent;
    node.children.clear();
    node.original = node.copy > 0 ? node.original : source;
    if (Animation* animation = node.as<Animation>())
        animation->tracks = {};
    std::vector<NodeId>& copies = m_copies[node.original];
    if (copies.empty())
        copies.push_back(node.original);
    node.copy = static_cast<int>(copies.size());
    copies.push_back(id);
    scene.put(id, std::move(node));
    return scene.node(id);
}

Node& WaveCopier::copyBranch(Scene& scene, NodeId source, NodeId parent, std::pair<NodeId, int> key)
{
    Node& node = copyNode(scene, source, parent, key);
    for (const NodeId child : scene.node(source).children) {
        // copyWave() gives it the tracks that are for it.
        if (!scene.node(child).as<Animation>())
            node.children.push_back(copyBranch(scene, child, node.id, key).id);
    }
    return node;
}

} // namespace camber
