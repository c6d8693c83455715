#include "core/analysis/problems.h"

#include <algorithm>

namespace camber {
namespace {

class ProblemFinder {
public:
    ProblemFinder(const Scene& scene, const SceneCache& cache, std::vector<Problem>& problems)
        : m_scene(scene), m_cache(cache), m_problems(problems)
    {
    }

    void checkPath(const Node& node)
    {
        const Curve3D& curve = m_cache.curve(node.id);
        const BakedCurve3D& baked = m_cache.baked(node.id);
        const bool followed = std::ranges::any_of(
            node.children, [&](NodeId child) { return m_scene.followsPath(child); });
        if (curve.pointCount() >= 2 && !(baked.length() > 0)) {
            warn(node, "degenerate",
                 CAMBER_TR("Problem", "All of its points are in one place, so it has no length."));
        } else if (curve.pointCount() < 2 && followed) {
            warn(node, "degenerate",
                 CAMBER_TR("Problem",
                           "It needs at least two points before its followers can move."));
        }
        if (baked.interval() > curve.bakeInterval()) {
            warn(
                node, "wide-interval",
                {CAMBER_TR("Problem", "It is too long for a bake interval of %1, so a wider one is "
                                      "used. Raise the interval, or split the path."),
                 curve.bakeInterval()});
        }
    }

    void checkFollower(const Node& node)
    {
        if (!m_scene.followsPath(node.id)) {
            warn(node, "stray-follower",
                 {CAMBER_TR("Problem", "It does not move, because its parent is not a %1D path. "
                                       "Drag it onto one in the scene tree."),
                  node.dimension()});
        } else if (node.dimension() == 3
                   && node.as<Follower>()->rotationMode == RotationMode::Oriented
                   && !m_cache.curve(node.parent).upVectorEnabled()) {
            warn(node, "no-up-vectors",
                 CAMBER_TR("Problem", "It is Oriented, but its path has no up vectors, so it turns "
                                      "as XYZ does. Turn on the path's Up vectors."));
        }
    }

    void checkUnknown(const Node& node)
    {
        if (const Foreign* foreign = node.as<Foreign>()) {
            warn(
                node, "unknown-type",
                {CAMBER_TR("Problem", "Camber does not know the type \"%1\". The node is kept, and "
                                      "acts as a group."),
                 foreign->type});
        } else if (!node.otherProperties.empty()) {
            std::string keys;
            for (const OtherKey& other : node.otherProperties)
                keys += (keys.empty() ? "\"" : ", \"") + other.key + '"';
            warn(
                node, "unknown-property",
                {CAMBER_TR("Problem", "These properties are kept, but have no effect: %1."), keys});
        }
    }

private:
    void warn(const Node& node, std::string_view rule, Message message)
    {
        m_problems.push_back({node.id, rule, Severity::Warning, std::move(message)});
    }

    const Scene& m_scene;
    const SceneCache& m_cache;
    std::vector<Problem>& m_problems;
};

} // namespace

std::vector<Problem> findProblems(const Scene& scene, const SceneCache& cache, const Assets& assets)
{
    std::vector<Problem> problems;
    ProblemFinder finder(scene, cache, problems);
    scene.forEach([&](const Node& node) {
        if (const Asset* asset = findAsset(assets, node); asset && asset->error) {
            problems.push_back({node.id, "missing-file", Severity::Error,
                                CAMBER_TR("Problem", "Its file did not load."), asset->error});
        }
        if (node.as<Path>())
            finder.checkPath(node);
        if (node.as<Follower>())
            finder.checkFollower(node);
        finder.checkUnknown(node);
    });
    return problems;
}

} // namespace camber
