#include "core/analysis/problems.h"

#include "core/analysis/path_inspection.h"
#include "core/analysis/wall_checks.h"
#include "core/base/text_file.h"
#include "core/scene/tracks.h"
#include "core/sim/sandbox/source.h"

#include "core/analysis/network_checks.h"
#include "core/analysis/shot_checks.h"
#include "core/scene/nodes/scenery.h"
#include <algorithm>
#include <cmath>
#include <set>

namespace camber {
namespace {

/// To three figures, but to no more than `decimals` places and no less than whole numbers.
std::string roundedFigure(double value, int decimals)
{
    const double digits = value == 0 ? 0 : std::floor(std::log10(std::abs(value))) + 1;
    const double scale = std::pow(10, std::clamp<double>(3 - digits, 0, decimals));
    return formatNumber(std::round(value * scale) / scale + 0.0);
}

/// Why a sweep or a repeat on a path that has a length shows nothing, if it does not.
std::optional<Message> whyEmpty(const Node& node, const Geometry& geometry,
                                const BakedCurve3D& path)
{
    const Repeat* repeat = node.as<Repeat>();
    const bool fills = repeat && repeat->layout.mode == RepeatMode::Fill;
    Course course;
    course.setRange(path, node.along()->from, node.along()->to);
    if (fills && !path.closed())
        return CAMBER_TR("Problem", "Fill needs a closed path.");
    if (!fills && !(course.length() > 0))
        return CAMBER_TR(
            "Problem",
            "It builds nothing, because From is not before To, or is past the path's end.");
    if (repeat && node.children.empty())
        return CAMBER_TR(
            "Problem",
            "It has nothing to repeat. Give it a shape, a model or a picture as a child.");
    if (!repeat && node.as<Sweep>()->profile == SweepProfile::Custom && geometry.meshes.empty())
        return CAMBER_TR(
            "Problem",
            "Its profile is Custom, but it has no 2D path as a child to give the shape.");
    return std::nullopt;
}

class ProblemFinder {
public:
    ProblemFinder(const Scene& scene, const SceneCache& cache, std::vector<Problem>& problems)
        : m_scene(scene), m_finder(scene), m_cache(cache), m_problems(problems)
    {
        // A path's length is not bounded by the size of its file, so the work is.
        int paths = 1;
        scene.forEach([&](const Node& node) { paths += node.as<Path>() ? 1 : 0; });
        m_budget = std::min(400'000, 40'000'000 / paths);
    }

    void checkPath(const Node& node)
    {
        const Curve3D& curve = m_cache.curve(node.id);
        const BakedCurve3D& baked = m_cache.baked(node.id);
        // On one point, a follower with something to look at is a camera on a tripod.
        const bool followed = std::ranges::any_of(node.children, [&](NodeId child) {
            return m_scene.followsPath(child)
                   && (curve.pointCount() == 0
                       || m_scene.node(child).as<Follower>()->lookAt.empty());
        });
        if (curve.pointCount() >= 2 && !(baked.length() > 0)) {
            warn(node, "degenerate",
                 CAMBER_TR("Problem", "All of its points are in one place, so it has no length."));
        } else if (curve.pointCount() < 2 && followed && !node.as<Path>()->route) {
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

    void checkGeometry(const Node& node)
    {
        if (!(m_cache.baked(node.id).length() > 0))
            return;
        const std::size_t first = m_problems.size();
        checkScale(node);
        const PathInspection inspection(m_scene, m_cache, node, m_budget, m_problems);
        if (!inspection.stations.empty()) {
            if (node.dimension() == 2 && !m_walls)
                m_walls = wallsOf(m_scene, m_cache);
            node.dimension() == 2 ? checkWalls(inspection, *m_walls) : checkGround(inspection);
            checkShape(inspection);
            checkRiver(inspection);
        }
        if (!node.as<Path>()->route)
            return;
        // A route's shape is mended on the paths that it takes, and it may turn at their junctions.
        const auto isOwn = [&](const Problem& problem) {
            return problem.node == node.id && problem.severity == Severity::Warning;
        };
        m_problems.erase(
            std::remove_if(m_problems.begin() + std::ptrdiff_t(first), m_problems.end(), isOwn),
            m_problems.end());
        for (Problem& problem : std::span(m_problems).subspan(first))
            problem.fix = problem.node == node.id ? Fix::None : problem.fix;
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
                                      "as XYZ does. Turn on the path's Up vectors."),
                 Fix::EnableUpVectors);
        }
        const std::string& target = node.as<Follower>()->lookAt;
        if (!target.empty() && !m_finder.find(target, node.id)) {
            warn(node, "missing-target",
                 {CAMBER_TR("Problem", "It is set to look at \"%1\", which is not there."), target},
                 Fix::ClearLookAt);
        }
    }

    void checkNames(const Node& node)
    {
        const auto isMissing = [&](const std::string& name) {
            return !name.empty() && !m_finder.find(name, node.id);
        };
        if (const Camera* camera = node.as<Camera>(); camera && isMissing(camera->shows))
            warn(node, "missing-target",
                 {CAMBER_TR("Problem", "It is set to show \"%1\", which is not there."),
                  camera->shows});
        const Path* path = node.as<Path>();
        if (!path)
            return;
        if (isMissing(path->source))
            warn(node, "missing-target",
                 {CAMBER_TR("Problem", "It is linked with \"%1\", which is not there."),
                  path->source});
        for (const Marker& marker : path->curve.markers()) {
            if (isMissing(marker.lookAt))
                return warn(
                    node, "missing-target",
                    {CAMBER_TR("Problem",
                               "Its marker \"%1\" is set to look at \"%2\", which is not there."),
                     marker.name, marker.lookAt});
        }
    }

    void checkBuilt(const Node& node)
    {
        const Geometry& geometry = m_cache.geometry(node.id);
        if (geometry.tooLarge)
            m_problems.push_back({node.id, "too-large", Severity::Error, *geometry.tooLarge});
        const std::optional<NodeId> path = m_scene.pathAlong(node.id);
        const auto idle = [&](Message why) { warn(node, "builds-nothing", std::move(why)); };
        if (node.as<Bridge>() || node.as<ExtraMaterial>()) {
            if (m_scene.node(node.parent).type != NodeType::Sweep3D)
                idle(CAMBER_TR("Problem", "It has no effect, because its parent is not a sweep. "
                                          "Drag it onto one in the scene tree."));
        } else if (node.along() && !path) {
            idle({CAMBER_TR("Problem", "It builds nothing, because its parent is not a %1D path. "
                                       "Drag it onto one in the scene tree."),
                  node.dimension()});
        } else if (path && m_cache.baked(*path).length() > 0 && !geometry.tooLarge) {
            if (const std::optional<Message> why = whyEmpty(node, geometry, m_cache.baked(*path)))
                idle(*why);
        }
    }

    void checkBody(const Node& node)
    {
        const bool area = node.as<Body>()->kind == BodyKind::Area;
        if (std::ranges::none_of(node.children, [&](NodeId id) {
                const Node& child = m_scene.node(id);
                return child.dimension() == node.dimension()
                       && (child.as<Shape>() || m_cache.geometry(id).isGround);
            })) {
            warn(node, "no-shape",
                 area ? CAMBER_TR("Problem", "It has no Shape child, so nothing can enter it.")
                      : CAMBER_TR("Problem", "It has no Shape child, so nothing can touch it."),
                 Fix::AddShape);
        }
        for (NodeId id = node.parent; !area && id != NodeId::Root; id = m_scene.node(id).parent) {
            const Node& above = m_scene.node(id);
            if (m_scene.followsPath(id)
                && above.as<Follower>()->processCallback == ProcessCallback::Idle) {
                return warn(node, "idle-body",
                            {CAMBER_TR("Problem", "Its follower \"%1\" moves each frame and not in "
                                                  "the physics step, so riders will slip."),
                             above.name},
                            Fix::UsePhysicsStep);
            }
        }
    }

    void checkTracks(const Node& node)
    {
        for (const Track& track : node.as<Animation>()->tracks) {
            const Result<BoundTrack> bound = bindTrack(m_finder, node.id, track);
            if (!bound)
                warn(node, "broken-track", bound.error().message);
            else if (bound->property->type() == PropertyType::NodePath)
                checkKeyedNames(node, track, bound->node);
        }
    }

    void checkScript(const Node& node, bool compile)
    {
        // The examples' scripts are among the program's resources, and not on disk.
        if (node.script.starts_with(":/"))
            return;
        const auto [known, added] = m_scripts.try_emplace(node.script);
        std::optional<Problem>& problem = known->second;
        if (std::error_code ignored;
            added && !std::filesystem::is_regular_file(pathFromUtf8(node.script), ignored)) {
            problem = {node.id, "missing-file", Severity::Error,
                       CAMBER_TR("Problem", "Its script did not load."),
                       Error{CAMBER_TR("Problem", "There is no such file."), {}, node.script}};
        } else if (added && compile) {
            if (std::optional<Error> error = script::compileError(node.script)) {
                problem = {node.id, "broken-script", Severity::Error,
                           CAMBER_TR("Problem", "Its script does not compile."), std::move(error)};
            }
        }
        if (problem)
            m_problems.emplace_back(*problem).node = node.id;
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
    /// A key's name is looked up from the node that the track sets, as that node's own would be.
    void checkKeyedNames(const Node& animation, const Track& track, NodeId keyed)
    {
        std::set<std::string_view> missing;
        for (const TrackKey& key : track.keys) {
            const auto& name = std::get<std::string>(key.value);
            if (name.empty() || m_finder.find(name, keyed) || !missing.insert(name).second)
                continue;
            warn(animation, "broken-track",
                 {CAMBER_TR("Problem", "At %1 s, a key sets \"%2\" of \"%3\" to \"%4\", which is "
                                       "not there."),
                  roundedFigure(key.time, 3), track.property, m_scene.pathOf(keyed), name});
        }
    }

    void checkScale(const Node& node)
    {
        const int dimension = node.dimension();
        const auto unscaled = [dimension](const Transform& transform) {
            Mat3 squares = transform.linear().transpose() * transform.linear();
            squares(2, 2) = dimension == 2 ? 1 : squares(2, 2);
            return (squares - Mat3::Identity()).cwiseAbs().maxCoeff() < 2e-3;
        };
        const Transform& toWorld = m_cache.toWorld(node.id);
        if (unscaled(toWorld))
            return;
        std::string factors;
        const Vec3 scale = toWorld.linear().colwise().norm().transpose();
        const bool even =
            scale.head(dimension).maxCoeff() < 1.001 * scale.head(dimension).minCoeff();
        for (int axis = 0; axis < (even ? 1 : dimension); ++axis)
            factors += (axis > 0 ? " × " : "") + roundedFigure(scale[axis], 9);
        const bool own =
            unscaled(m_cache.parentToWorld(m_scene, node.id)) && node.scale.minCoeff() > 0;
        warn(node, "scaled-path",
             {CAMBER_TR("Problem",
                        "It is scaled by %1, so its offsets and its followers' speeds are "
                        "not in the world's units."),
              factors},
             own ? Fix::ApplyScale : Fix::None);
    }

    void warn(const Node& node, std::string_view rule, Message message, Fix fix = Fix::None)
    {
        m_problems.push_back({node.id, rule, Severity::Warning, std::move(message), {}, {}, fix});
    }

    const Scene& m_scene;
    NodeFinder m_finder;
    const SceneCache& m_cache;
    std::vector<Problem>& m_problems;
    int m_budget = 0; ///< Stations for each path.
    std::map<std::string, std::optional<Problem>> m_scripts;
    std::optional<Walls> m_walls;
};

void checkAsset(const Node& node, const Asset& asset, std::vector<Problem>& problems)
{
    if (asset.error) {
        problems.push_back({node.id, "missing-file", Severity::Error,
                            CAMBER_TR("Problem", "Its file did not load."), asset.error});
    }
    for (const Error& warning : asset.scenery ? asset.scenery->warnings : std::vector<Error>()) {
        problems.push_back({node.id, "missing-file", Severity::Warning,
                            CAMBER_TR("Problem", "Some of the level is not shown."), warning});
    }
}

std::vector<Problem> gatherProblems(const Scene& scene, const SceneCache& cache,
                                    const Assets& assets, bool thorough)
{
    std::vector<Problem> problems;
    ProblemFinder finder(scene, cache, problems);
    std::set<const Asset*> levels;
    scene.forEach([&](const Node& node) {
        // Many backdrops show one level, and the first speaks for all.
        if (const Asset* asset = findAsset(assets, node);
            asset && (!showsLevel(node) || levels.insert(asset).second))
            checkAsset(node, *asset, problems);
        if (!node.script.empty())
            finder.checkScript(node, thorough);
        if (node.as<Path>())
            finder.checkPath(node);
        if (node.as<Follower>())
            finder.checkFollower(node);
        if (node.as<Body>())
            finder.checkBody(node);
        if (node.as<Animation>())
            finder.checkTracks(node);
        finder.checkBuilt(node);
        finder.checkNames(node);
        finder.checkUnknown(node);
        if (thorough && node.as<Path>() && !scene.isTemplate(node.id))
            finder.checkGeometry(node);
    });
    if (thorough) {
        checkShots(scene, cache, problems);
        checkNetwork(scene, cache, problems);
    }
    std::erase_if(problems, [&](const Problem& problem) {
        return std::ranges::count(scene.node(problem.node).silenced, problem.rule) > 0;
    });
    // Placements are in tree order. A path's checks also find problems of its followers.
    std::ranges::stable_sort(
        problems, {}, [&](const Problem& problem) { return &cache.placement(problem.node); });
    return problems;
}

} // namespace

std::vector<Problem> findProblems(const Scene& scene, const SceneCache& cache, const Assets& assets)
{
    return gatherProblems(scene, cache, assets, true);
}

std::vector<Problem> findSetupProblems(const Scene& scene, const SceneCache& cache,
                                       const Assets& assets)
{
    return gatherProblems(scene, cache, assets, false);
}

std::string lengthFigure(double length, int dimension)
{
    return dimension == 2 ? roundedFigure(length, 1) + " px" : roundedFigure(length, 3) + " m";
}

std::string angleFigure(double angle)
{
    return roundedFigure(degrees(angle), 1) + "°";
}

} // namespace camber
