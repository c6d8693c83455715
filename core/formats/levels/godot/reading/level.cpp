#include "core/formats/levels/godot/reading/level.h"

#include "core/base/text_file.h"
#include "core/curve/api/curve_tools.h"
#include "core/formats/levels/godot/mapping/curves.h"
#include "core/formats/levels/godot/mapping/metadata.h"
#include "core/formats/levels/godot/reading/placer.h"
#include "core/formats/levels/level_format.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/scene_limits.h"
#include "core/scene/values/conventions.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace camber::godot {
namespace {

/// A follower's transform under its path.
Transform poseOnPath(const Node& node, const Curve3D& curve)
{
    const Follower& follower = *node.as<Follower>();
    const BakedCurve3D baked(curve);
    FollowerState state;
    setProgress(state, baked, follower.travel(), follower.progress);
    if (node.dimension() == 3) {
        const Pose3D pose = followerPose(baked, state.progress, follower.settings3D(node.rotation));
        return makeTransform(pose.position, pose.basis, node.scale);
    }
    const Pose2D pose = followerPose(BakedCurve2D(flatCurve(curve)), state.progress,
                                     follower.settings2D(node.rotation));
    return makeTransform({pose.position.x(), pose.position.y(), 0},
                         basisFromRotation({0, 0, pose.rotation}), node.scale);
}

Message editedInGodot(const std::string& name)
{
    return {CAMBER_TR("Godot", "\"%1\" has been reshaped in Godot. Its markers and point settings "
                               "were carried over to the new shape."),
            name};
}

class LevelReader {
public:
    explicit LevelReader(Level& level)
        : m_level(level), m_project(level.project), m_placer(level.tree, level.project),
          m_roles(level.roles)
    {
    }

    Result<> read()
    {
        const NodeRole& root = m_roles.front();
        Parent top{.frame = {.dimension = root.dimension}};
        if (root.shown) {
            m_level.top = top.frame;
            CAMBER_TRY(addNode(0, top));
            m_level.keptRoot = m_level.scene.root().children.front();
            return {};
        }
        Fields fields(m_level.tree.front().layers);
        top.frame.residual = m_placer.placementOf(0, fields, root.dimension).matrix;
        m_level.top = top.frame;
        return fields.error() ? *fields.error() : addChildren(0, top);
    }

private:
    struct Parent {
        NodeId id = NodeId::Root;
        ParentSpace frame;
        const Curve3D* curve = nullptr; ///< Of a path with points.
        int depth = 0;
        std::unordered_set<std::string> names;
        int lowestNumber = 0;
        std::optional<double> length; ///< Of the curve, once it is needed.
    };

    Result<> addChildren(int source, Parent& parent)
    {
        const TreeNode& own = m_level.tree[source];
        for (const int child : own.children) {
            if (m_roles[child].shown)
                CAMBER_TRY(addNode(child, parent));
        }
        // A node that can be edited is a group, so what it looks like is a child of its own.
        if (m_roles[source].ownsLook && !m_roles[source].scenery) {
            Node node = backdropOf(source);
            Link link{.source = source, .scenery = true, .movable = false};
            link.carry = link.residual = parent.frame.carryFor(node.dimension(), false);
            node.name = own.name;
            insert(std::move(node), link, parent);
        }
        return {};
    }

    [[nodiscard]] Node backdropOf(int source) const
    {
        const NodeRole& role = m_roles[source];
        return levelBackdrop(role.scenery || role.look.dimension == 0 ? role.dimension
                                                                      : role.look.dimension,
                             m_project.main().name(), piecePathOf(m_level.tree, source));
    }

    Result<> addNode(int source, Parent& parent)
    {
        const TreeNode& own = m_level.tree[source];
        const NodeRole& role = m_roles[source];
        Fields fields(own.layers);
        Link link{.source = source, .scenery = role.scenery};
        link.detached = role.detached;
        link.movable = role.movable && !link.scenery;
        Node node = link.scenery ? backdropOf(source) : typeInfo(role.type).defaults;
        node.name = own.name;
        const Dialect dialect =
            (own.layers.empty() ? m_project.main() : *own.layers.front()->file).dialect();
        link.context = contextOf(node, m_level.scene.node(parent.id), dialect);
        link.context.upVectors = parent.curve && parent.curve->upVectorEnabled();
        const bool rides =
            node.as<Follower>() && parent.curve && parent.frame.dimension == role.dimension;
        if (!rides)
            link.carry = parent.frame.carryFor(role.dimension, role.detached);

        const Placement placement =
            m_placer.placementOf(source, fields, role.dimension, role.scenery);
        link.local = placement.matrix;
        link.residual = placeNode(node, link.carry, placement, false);
        readSettings(fields, node, link.context);
        // Damage to what is only looked at does not keep the paths from being edited.
        if (fields.error() && !link.scenery)
            return *fields.error();
        if (node.type == NodeType::Camera3D && fields.find("projection").value == "2") {
            m_project.warn(
                *own.layers.back(),
                {CAMBER_TR("Godot", "\"%1\" has a frustum projection, which stays in the "
                                    "level. Camber shows a perspective."),
                 own.name});
        }
        if (rides)
            dropSavedPose(node, link, parent);

        std::optional<Metadata> metadata;
        if (role.metadata) {
            m_metadataBytes += std::ssize(role.metadata.value);
            metadata = readMetadata(role.metadata, role.type, own.name, m_project);
        }
        if (metadata) {
            link.hasMetadata = true;
            link.context.bakeInterval = metadata->bakeInterval;
            adoptNode(metadata->node, node, link, placement, rides);
            node = std::move(metadata->node);
        }
        Curve3D shape;
        if (node.as<Path>()) {
            CAMBER_TRY_SET(shape, curveOf(own, fields, node, link));
        }
        if (Result<> fits = checkLimits(shape, parent); !fits)
            return own.layers.empty() ? fits : own.layers.back()->error(fits.error().message);

        Parent below{.frame = {role.dimension, node.transform(), link.residual},
                     .curve = shape.pointCount() > 0 ? &shape : nullptr,
                     .depth = parent.depth + 1};
        if (rides && role.holdsDetached)
            below.frame.world = poseOnPath(node, *parent.curve);
        if (parent.frame.dimension == role.dimension)
            below.frame.world = parent.frame.world * below.frame.world;
        const bool waypoints = node.type == NodeType::WaypointPath3D;
        if (node.as<Path>())
            setPathCurve(node, shape, link);
        below.id = insert(std::move(node), link, parent);
        CAMBER_TRY(addChildren(source, below));
        if (waypoints)
            checkWaypoints(below.id, metadata->waypoints, std::move(shape));
        return {};
    }

    /// Godot loads a follower that is past an end at that end, even one that loops.
    static void keepOnPath(Follower& follower, Parent& parent)
    {
        const Curve3D& curve = *parent.curve;
        if (follower.endMode != EndMode::Loop || follower.progress == 0)
            return;
        // No curve is shorter than its chords, which spares nearly every bake.
        if (!parent.length) {
            double chords = 0;
            for (int i = 0; i < curve.segmentCount() && chords < follower.progress; ++i)
                chords += (curve.sample(i, 1) - curve.sample(i, 0)).norm();
            if (follower.progress > 0 && follower.progress <= chords)
                return;
            parent.length = BakedCurve3D(curve).length();
        }
        follower.progress = std::clamp(follower.progress, 0.0, *parent.length);
    }

    /// Drops the pose that Godot saves for a follower, since Camber works that out for itself.
    void dropSavedPose(Node& node, Link& link, Parent& parent)
    {
        // Camber's own keys put it where its progress says.
        if (animationPlayerOf(m_level.tree, link.source) < 0)
            keepOnPath(*node.as<Follower>(), parent);
        node.position.setZero();
        if (!keepsRotation(node, link.context.dialect))
            node.rotation.setZero();
        link.residual = link.context.facesBack ? halfTurn() : Transform::Identity();
        const Follower& follower = *node.as<Follower>();
        const RotationMode mode = follower.rotationMode;
        if (!follower.tiltEnabled || (mode != RotationMode::Y && mode != RotationMode::XY)
            || m_roles[link.source].metadata)
            return;
        for (int i = 0; i < parent.curve->pointCount(); ++i) {
            if (parent.curve->point(i).tilt != 0) {
                m_project.warn(*m_level.tree[link.source].layers.back(),
                               {CAMBER_TR("Godot", "Godot tilts \"%1\", but in Camber the Y and XY "
                                                   "modes stay level."),
                                node.name});
                return;
            }
        }
    }

    /// Updates a node that came from metadata with what has since been changed in Godot.
    void adoptNode(Node& restored, const Node& plain, Link& link, const Placement& placement,
                   bool rides)
    {
        const TreeNode& own = m_level.tree[link.source];
        link.context.inBody = own.type.starts_with("CollisionShape");
        if (!rides) {
            link.residual = placeNode(restored, link.carry, placement, true);
        } else if (keepsRotation(plain, link.context.dialect)) {
            const Vec3 position = restored.position;
            placeNode(restored, link.carry, placement, true);
            restored.position = position;
        } else if (!restored.scale.cwiseAbs().isApprox(plain.scale.cwiseAbs(), 1e-5)) {
            restored.scale = plain.scale;
        }
        adoptSettings(restored, plain, Fields(own.layers), link.context);
        if (Shape* shape = restored.as<Shape>(); shape && shape->kind == ShapeKind::Cuboid) {
            if (const std::optional<Vec3> size = boxSizeOf(own, m_project);
                size && !shape->size.isApprox(*size, 1e-5))
                shape->size = *size;
        }
    }

    Result<Curve3D> curveOf(const TreeNode& own, const Fields& fields, const Node& node,
                            const Link& link)
    {
        const Field field = fields.find("curve");
        const Section* resource = m_project.resource(field);
        if (resource && resourceType(*resource) != (node.dimension() == 3 ? "Curve3D" : "Curve2D"))
            resource = nullptr;
        if (!resource && field && field.value != "null") {
            m_project.warn(*field.section->file, field.value,
                           {CAMBER_TR("Godot", "The curve of \"%1\" cannot be found or is of the "
                                               "wrong type, so the path is shown empty."),
                            own.name});
        }
        return readCurve(resource, node.dimension(), link.residual, m_project);
    }

    void setPathCurve(Node& node, Curve3D& shape, Link& link)
    {
        const TreeNode& own = m_level.tree[link.source];
        Path& path = *node.as<Path>();
        link.context.addsUpVectors =
            link.hasMetadata && link.context.dialect.godot3 && shape.upVectorEnabled()
            && !path.curve.upVectorEnabled() && std::ranges::any_of(own.children, [&](int child) {
                   return Fields(m_level.tree[child].layers).find("rotation_mode").value == "4";
               });
        if (link.context.bakeInterval > 0
            && sameWhenSaved(link.context.bakeInterval, shape.bakeInterval()))
            shape.setBakeInterval(path.curve.bakeInterval());
        else
            link.context.bakeInterval = 0;
        if (!link.hasMetadata)
            path.curve = shape;
        else if (node.type != NodeType::WaypointPath3D && adoptShape(path, shape))
            m_project.warn(*own.layers.back(), editedInGodot(node.name));
        path.curve.setUpVectorEnabled(shape.upVectorEnabled() && !link.context.addsUpVectors);
    }

    /// The game follows the curve, so a waypoint path is one only while its waypoints give that.
    void checkWaypoints(NodeId id, const std::vector<std::string>& order, Curve3D shape)
    {
        Scene& scene = m_level.scene;
        Node& node = scene.node(id);
        std::unordered_map<std::string_view, std::size_t> ranks;
        for (const std::string& name : order)
            ranks.emplace(name, ranks.size() + 1);
        std::vector<NodeId> sorted = scene.waypointsOf(id);
        std::ranges::stable_sort(sorted, {},
                                 [&](NodeId each) { return ranks[scene.node(each).name]; });
        auto next = sorted.begin();
        for (NodeId& child : node.children)
            child = scene.isWaypoint(child) ? *next++ : child;

        Path& path = *node.as<Path>();
        path.curve.setBakeInterval(shape.bakeInterval());
        Path drawn = path;
        drawn.curve = scene.curveOf(id);
        const Curve3D expected = drawn.curve;
        adoptShape(drawn, std::move(shape));
        if (sameShape(drawn.curve, expected))
            return;
        drawn.smooth = Path().smooth;
        path = std::move(drawn);
        node.type = NodeType::Path3D;
        m_project.warn(*m_level.tree[m_level.link(id).source].layers.back(),
                       {CAMBER_TR("Godot", "The curve of \"%1\" no longer goes through its "
                                           "waypoints, so it is now a plain path."),
                        node.name});
    }

    /// Refuses a scene as soon as it is too large, since instances can multiply a small file.
    Result<> checkLimits(const Curve3D& shape, const Parent& parent)
    {
        m_points += shape.pointCount();
        if (m_level.scene.nodeCount() >= limits::nodes || m_points > limits::points)
            return Error{tooManyPoints()};
        if (parent.depth >= limits::nodeDepth)
            return Error{{CAMBER_TR("Scene", "Nodes nest at most %1 deep."), limits::nodeDepth}};
        if (m_metadataBytes > limits::textBytes) {
            return Error{{CAMBER_TR("Godot", "With its instances, the scene has over %1 MiB of "
                                             "metadata."),
                          limits::textBytes >> 20}};
        }
        m_samples += shape.pointCount() > 0 ? estimateSampleCount(shape) : 0;
        return checkSampleCount(m_samples);
    }

    NodeId insert(Node node, const Link& link, Parent& parent)
    {
        const std::string wanted = std::exchange(node.name, "");
        node.name = uniqueName(
            legalName(wanted), [&](const std::string& name) { return parent.names.contains(name); },
            parent.lowestNumber);
        if (const TreeNode& own = m_level.tree[link.source];
            node.name != wanted && !link.scenery && !own.layers.empty()) {
            m_project.warn(*own.layers.back(), {CAMBER_TR("Godot", "\"%1\" is called \"%2\" here."),
                                                wanted, node.name});
        }
        parent.names.insert(node.name);
        m_level.links.push_back(link);
        return m_level.scene.add(parent.id, std::move(node));
    }

    Level& m_level;
    Project& m_project;
    Placer m_placer;
    const std::vector<NodeRole>& m_roles;
    std::int64_t m_points = 0;
    std::int64_t m_samples = 0;
    std::int64_t m_metadataBytes = 0;
};

Result<> readCurveFile(Level& level)
{
    const TextResource& file = level.project.main();
    const Section* resource = file.first("resource");
    const std::string type = file.sections().front().text("type");
    if (type != "Curve3D" && type != "Curve2D") {
        return file.errorAt(file.text(), {CAMBER_TR("Godot", "This resource is a %1. Camber opens "
                                                             "Curve3D and Curve2D resources."),
                                          type});
    }
    if (!resource)
        return file.errorAt(file.text(), CAMBER_TR("Godot", "The file has no [resource] section."));
    Node node = typeInfo(type == "Curve3D" ? NodeType::Path3D : NodeType::Path2D).defaults;
    node.name = legalName(utf8FromPath(pathFromUtf8(file.name()).stem()));
    CAMBER_TRY_SET(Curve3D shape,
                   readCurve(resource, node.dimension(), Transform::Identity(), level.project));
    const Field field = findMetadata(Fields({resource}));
    std::optional<Metadata> metadata =
        field ? readMetadata(field, node.type, node.name, level.project) : std::nullopt;
    if (metadata && metadata->node.type != NodeType::WaypointPath3D) {
        node = std::move(metadata->node);
        if (adoptShape(*node.as<Path>(), std::move(shape)))
            level.project.warn(*resource, editedInGodot(node.name));
    } else {
        node.as<Path>()->curve = std::move(shape);
    }
    level.links.push_back({.hasMetadata = metadata.has_value()});
    level.scene.add(NodeId::Root, std::move(node));
    return {};
}

} // namespace

Result<Level> readLevel(std::string bytes, const std::string& file, const Scene* edited,
                        const std::vector<std::string>& wanted)
{
    const std::string name =
        resolveFileName(utf8FromPath(pathFromUtf8(file).filename()), folderOfFile(file));
    CAMBER_TRY_SET(auto text, TextResource::parse(std::move(bytes), name));
    Level level{.project = Project(std::move(text))};
    Result<> read;
    if (level.project.main().isScene()) {
        CAMBER_TRY_SET(level.tree, buildTree(level.project, level.project.main()));
        const std::vector<NodeLook> looks = findLooks(level.tree);
        level.roles = findNodeRoles(level.tree, looks, edited, wanted);
        if (const std::map<std::string, int> skipped = countNotShown(level.tree, looks);
            !skipped.empty())
            level.project.warn(notShownMessage(skipped));
        read = LevelReader(level).read();
    } else {
        read = readCurveFile(level);
    }
    if (read)
        return level;
    if (read.error().file.empty())
        read.error().file = file;
    return read.error();
}

std::string piecePathOf(const NodeTree& tree, int source)
{
    const TreeNode& node = tree[source];
    return source == 0 ? "."
                       : (node.parent == 0 ? "" : piecePathOf(tree, node.parent) + '/')
                             + legalName(node.name);
}

bool isAnimationPlayer(const TreeNode& node)
{
    return node.type == "AnimationPlayer" && node.name == animationPlayerName;
}

int animationPlayerOf(const NodeTree& tree, int source)
{
    if (source < 0)
        return -1;
    const std::vector<int>& children = tree[source].children;
    const auto found =
        std::ranges::find_if(children, [&](int child) { return isAnimationPlayer(tree[child]); });
    return found == children.end() ? -1 : *found;
}

} // namespace camber::godot
