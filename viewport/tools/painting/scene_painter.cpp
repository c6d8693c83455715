#include "viewport/tools/painting/scene_painter.h"

#include "core/scene/nodes/node_types.h"
#include "core/scene/values/conventions.h"
#include "viewport/tools/painting/node_painters.h"
#include "viewport/tools/view/palette.h"

#include <algorithm>

namespace camber {
namespace {

/// Draws one node that is not a path.
class NodePainter {
public:
    NodePainter(DrawList& list, const Node& node, const Transform& toWorld,
                const ViewCamera& camera, Emphasis emphasis)
        : m_list(list), m_node(node), m_toWorld(toWorld), m_camera(camera), m_emphasis(emphasis),
          m_occlusion(emphasis == Emphasis::Selected || node.dimension() == 2 ? Occlusion::OnTop
                                                                              : Occlusion::Hidden)
    {
    }

    void edges(const Shape& shape, Color color) const
    {
        const Occlusion occlusion =
            m_occlusion == Occlusion::Hidden ? Occlusion::Faint : m_occlusion;
        paintShapeOutline(m_list, shape, m_node.dimension(), m_toWorld,
                          {Vec3::Zero(), Vec3::Zero(), colored(color), 1.5, occlusion});
    }

    void outline(const Box& box, const Transform& toWorld) const
    {
        if (m_emphasis == Emphasis::None || box.isEmpty())
            return;
        const auto corner = [&](int index) {
            return Vec3(toWorld * box.corner(static_cast<Box::CornerType>(index)));
        };
        // Only the corners, so that a large box does not cross out what is in it.
        const bool flat = m_node.dimension() == 2;
        for (int from = 0; from < (flat ? 4 : 8); ++from) {
            for (int axis = 0; axis < m_node.dimension(); ++axis) {
                const Vec3 edge = corner(from ^ (1 << axis)) - corner(from);
                const double reach =
                    std::min(edge.norm() / 2, 22 * m_camera.unitsPerPixel(corner(from)));
                m_list.lines.push_back({corner(from), corner(from) + edge.normalized() * reach,
                                        colored({}), 1.5, flat ? m_occlusion : Occlusion::Faint});
            }
        }
    }

    void camera(const ShownScene& shown) const
    {
        const Camera& lens = *m_node.as<Camera>();
        const ViewCamera view = viewThrough(shown, m_node.id, {lens.aspect, 1});
        const Vec3 eye = m_toWorld.translation();
        const bool flat = m_node.dimension() == 2;
        const double length = flat ? 0 : 24 * m_camera.unitsPerPixel(eye);
        const double depth = view.orthographic() ? length : length * std::cos(view.fov / 2);
        const double half =
            view.orthographic() ? view.orthoHeight / 2 : depth * std::tan(view.fov / 2);
        const auto at = [&](double x, double y) {
            return Vec3(eye + view.forward() * depth
                        + (view.right() * x * lens.aspect + view.up() * y) * half);
        };
        const Color color = colored(palette::camera);
        const auto line = [&](const Vec3& from, const Vec3& to) {
            m_list.lines.push_back({from, to, color, 1.25, m_occlusion});
        };
        // A pyramid; or the near end of an orthogonal camera's box, at its true size.
        const std::array corners{at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)};
        const auto behind = [&](int i) {
            return view.orthographic() ? Vec3(corners[i % 4] - view.forward() * depth) : eye;
        };
        for (int i = 0; i < 4; ++i) {
            line(corners[i], corners[(i + 1) % 4]);
            if (!flat)
                line(behind(i), corners[i]);
            if (!flat && view.orthographic())
                line(behind(i), behind(i + 1));
        }
        if (!flat) {
            const double arrow = view.orthographic() ? length / 2 / half : 1;
            m_list.triangles.push_back({at(-0.3 * arrow, 1 + 0.12 * arrow),
                                        at(0.3 * arrow, 1 + 0.12 * arrow), at(0, 1 + 0.6 * arrow),
                                        color, m_occlusion});
        }
        mark(DrawList::Glyph::Dot, 8, palette::camera);
    }

    void follower() const
    {
        const Vec3 origin = m_toWorld.translation();
        const Mat3 axes = rotationPart(m_toWorld.linear()) * 24 * m_camera.unitsPerPixel(origin);
        const Color color = colored(palette::follower);
        const bool flat = m_node.dimension() == 2;
        m_list.lines.push_back({origin, origin + (flat ? Vec3(axes.col(0)) : Vec3(-axes.col(2))),
                                color, 2.5, m_occlusion});
        if (!flat)
            m_list.lines.push_back({origin, origin + 0.7 * axes.col(1), color, 1.5, m_occlusion});
        mark(DrawList::Glyph::Dot, m_node.children.empty() ? 12 : 8, palette::follower);
    }

    void mark(DrawList::Glyph glyph, float size, Color color) const
    {
        m_list.mark(m_toWorld.translation(), glyph, size, colored(color), m_occlusion);
    }

private:
    [[nodiscard]] Color colored(Color plain) const
    {
        return m_emphasis == Emphasis::Selected  ? palette::selected
               : m_emphasis == Emphasis::Hovered ? palette::hovered
                                                 : plain;
    }

    DrawList& m_list;
    const Node& m_node;
    const Transform& m_toWorld;
    const ViewCamera& m_camera;
    Emphasis m_emphasis;
    Occlusion m_occlusion;
};

/// The body or area that a shape belongs to, or null.
const Body* bodyAbove(const Scene& scene, const Node& node)
{
    return node.as<Shape>() ? scene.node(node.parent).as<Body>() : nullptr;
}

Color collisionColor(const Body& body)
{
    return body.kind == BodyKind::Area     ? palette::knob
           : body.kind == BodyKind::Static ? palette::axes[2]
                                           : palette::tilt;
}

/// A camera that shows another, or a 2D follower whose mark would cover what it carries.
bool needsNoMark(const ShownScene& shown, const Node& node)
{
    const auto isSeen = [&](NodeId id) {
        return shown.cache.placement(id).visible && !shown.cache.geometry(id).body.isEmpty();
    };
    return node.as<Camera>()
               ? !node.as<Camera>()->shows.empty()
               : node.type == NodeType::PathFollow2D && std::ranges::any_of(node.children, isSeen);
}

void paintNode(DrawList& list, const ShownScene& shown, const Node& node, const ViewCamera& camera,
               Emphasis emphasis, bool marks)
{
    const Transform& toWorld = shown.cache.toWorld(node.id);
    const NodePainter painter(list, node, toWorld, camera, emphasis);
    const Geometry& geometry = shown.cache.geometry(node.id);
    const Box& body = geometry.body;
    if (const Body* owner = bodyAbove(shown.scene, node); owner && owner->kind == BodyKind::Area) {
        // An area is a region, and not a thing to be seen.
        if (marks)
            painter.edges(*node.as<Shape>(), collisionColor(*owner));
        return;
    }
    if (node.type == NodeType::CharacterBody3D && node.as<Body>()->playerControlled)
        paintPlayerShadow(list, shown, node);
    paintGeometry(list, shown, node, Occlusion::Hidden);
    if (!marks || node.as<Animation>() || node.along() || geometry.material
        || (node.as<Body>() && !node.children.empty() && emphasis == Emphasis::None))
        return;
    if (!body.isEmpty())
        painter.outline(body, toWorld);
    else if (geometry.isPlace)
        painter.mark(DrawList::Glyph::Cross, 11, palette::neutral);
    else if (geometry.isLevel || (emphasis == Emphasis::None && needsNoMark(shown, node)))
        return;
    else if (node.as<Camera>())
        painter.camera(shown);
    else if (node.as<Follower>())
        painter.follower();
    else if (const Box ground =
                 shown.cache.carvedGround().bounds(static_cast<std::uint32_t>(node.id));
             !ground.isEmpty())
        painter.outline(ground, Transform::Identity());
    else if (!shown.scene.isWaypoint(node.id))
        painter.mark(DrawList::Glyph::Ring, 12, palette::neutral);
}

} // namespace

void paintScene(DrawList& list, const ShownScene& shown, const ViewCamera& camera,
                const PaintOptions& options)
{
    std::vector<NodeId> chosen =
        options.selection ? options.selection->nodes : std::vector<NodeId>();
    std::ranges::sort(chosen);
    for (const SceneCache::Placement& placed : shown.cache.placements().subspan(1)) {
        const Node& node = shown.scene.node(placed.id);
        if (node.dimension() != options.dimension)
            continue;
        const bool thin = node.as<Path>() && !typeInfo(node).hasWidth && !hasRope(node);
        if (!placed.visible || (thin && !options.thinPaths))
            continue;
        const bool selected =
            node.id == options.edited || std::ranges::binary_search(chosen, node.id);
        // A path stays in sight while what rides it is being set up.
        const std::optional<NodeId> current =
            options.selection ? options.selection->current() : std::nullopt;
        const bool ridden = node.as<Path>() && current && shown.scene.isWithin(*current, node.id);
        const Emphasis emphasis = selected || ridden           ? Emphasis::Selected
                                  : node.id == options.hovered ? Emphasis::Hovered
                                                               : Emphasis::None;
        if (node.as<Path>())
            paintPath(list, shown, node, camera, emphasis, options);
        else
            paintNode(list, shown, node, camera, emphasis, options.marks);
    }
    // A level has its own order, and is behind any picture.
    if (std::ranges::any_of(list.images, &DrawList::Image::isLevel)) {
        std::ranges::stable_sort(list.images, {}, [](const DrawList::Image& image) {
            return image.isLevel ? image.run.first : std::numeric_limits<std::uint32_t>::max();
        });
    }
    if (!options.collisionShapes)
        return;
    // Last, so that a 2D shape's own edge does not cover its outline.
    for (const SceneCache::Placement& placed : shown.cache.placements().subspan(1)) {
        const Node& node = shown.scene.node(placed.id);
        if (const Body* owner = bodyAbove(shown.scene, node);
            owner && node.dimension() == options.dimension)
            NodePainter(list, node, placed.toWorld, camera, Emphasis::None)
                .edges(*node.as<Shape>(), collisionColor(*owner));
    }
}

ViewCamera viewThrough(const ShownScene& shown, NodeId camera, const Vec2& size)
{
    const Node& node = shown.scene.node(camera);
    const Camera lens = shown.cache.lensOf(shown.scene, camera);
    const Transform& toWorld = shown.cache.toWorld(camera);
    ViewCamera view{.pose = {toWorld.translation(), rotationPart(toWorld.linear())},
                    .size = size,
                    .fov = lens.fov,
                    .nearClip = lens.nearClip,
                    .farClip = std::max(lens.farClip, 2 * lens.nearClip)};
    if (node.dimension() == 2) {
        const Vec3 right = view.right();
        view.pose.basis << right, right.cross(Vec3::UnitZ()), -Vec3::UnitZ();
        view.orthoHeight = Camera::height2D / lens.zoom;
        view.farClip = 10 * view.orthoHeight;
        view.nearClip = -view.farClip;
    } else if (lens.projection == CameraProjection::Orthogonal) {
        view.orthoHeight = lens.size;
    }
    return view;
}

} // namespace camber
