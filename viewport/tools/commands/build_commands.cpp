#include "viewport/tools/commands/build_commands.h"

#include "core/scene/nodes/sweep_sections.h"
#include "core/scene/values/conventions.h"
#include "viewport/tools/common/curve_target.h"
#include "viewport/tools/common/tool_settings.h"

namespace camber::commands {
namespace {

/// The first sweep of a path that `matches`.
std::optional<NodeId> sweepOn(const Scene& scene, NodeId path, bool (*matches)(const Sweep&))
{
    for (const NodeId id : scene.node(path).children) {
        if (scene.pathAlong(id) && scene.node(id).as<Sweep>()
            && matches(*scene.node(id).as<Sweep>()))
            return id;
    }
    return std::nullopt;
}

bool isRoadLike(const Sweep& sweep)
{
    return sweep.along.hOffset == 0 && !sweep.along.fromEdge && sweep.profile != SweepProfile::Wall;
}

bool grades(const Sweep& sweep)
{
    return sweep.grade;
}

/// Adds things that are described in metres. In 2D they are seen from above.
class PathBuilder {
public:
    PathBuilder(Edit& edit, NodeId path)
        : m_edit(edit), m_path(path), m_flat(edit.scene().node(path).dimension() == 2),
          m_unit(m_flat ? 10 : 1)
    {
    }

    NodeId road()
    {
        keepLevel();
        if (m_edit.scene().node(m_path).type != NodeType::WaypointPath3D
            && m_edit.path(m_path).junctionRadius == 0)
            m_edit.path(m_path).junctionRadius = 6 * m_unit;
        return sweep(Tools::tr("Road"), m_flat ? Sweep{.profile = SweepProfile::Ribbon,
                                                       .width = 8,
                                                       .pattern = SweepPattern::Lanes}
                                               : Sweep{.width = 8, .height = 0.3, .grade = true});
    }

    NodeId kerbs()
    {
        AlongPath along = beside(-0.6, 4);
        along.vOffset = -0.02;
        return sweep(Tools::tr("Kerbs"),
                     {.profile = m_flat ? SweepProfile::Ribbon : SweepProfile::Wall,
                      .width = 1.1,
                      .height = 0.07,
                      .along = along,
                      .pattern = SweepPattern::Stripes});
    }

    NodeId barriers()
    {
        AlongPath along = beside(0.3, 4);
        along.vOffset = -0.4;
        return sweep(Tools::tr("Barriers"),
                     {.profile = m_flat ? SweepProfile::Ribbon : SweepProfile::Wall,
                      .width = 0.5,
                      .height = 1.3,
                      .along = along,
                      .color = Color::rgb(0xd5dae0)});
    }

    NodeId rails()
    {
        const NodeId first = sweep(Tools::tr("Rails"), {.profile = SweepProfile::Rails,
                                                        .width = 1.5,
                                                        .height = 0.22,
                                                        .color = Color::rgb(0xe5483f)});
        sweep(Tools::tr("Spine"), {.profile = SweepProfile::Tube,
                                   .width = 0.5,
                                   .along = {.vOffset = -0.5},
                                   .color = Color::rgb(0xe5483f)});
        const NodeId ties =
            repeat(Tools::tr("Ties"), {{.spacing = 1.2, .alignment = RepeatAlignment::Banked}});
        box(ties, Tools::tr("Tie"), {1.5, 0.14, 0.14}, {0, -0.16, 0}, 0xf2c14b);
        return first;
    }

    NodeId pipe()
    {
        const NodeId first =
            sweep(Tools::tr("Pipe"),
                  {.profile = SweepProfile::Tube, .width = 1, .color = Color::rgb(0x4f9c94)});
        const NodeId flanges =
            repeat(Tools::tr("Flanges"), {{.spacing = 5, .alignment = RepeatAlignment::Banked}});
        m_edit.node(cylinder(flanges, Tools::tr("Flange"), 0.62, 0.2, 0x39736e)).rotation.x() =
            radians(90);
        return first;
    }

    NodeId wall()
    {
        return sweep(Tools::tr("Wall"),
                     {.profile = m_flat ? SweepProfile::Ribbon : SweepProfile::Wall,
                      .width = 0.6,
                      .height = 3.5,
                      .banked = false,
                      .along = {.vOffset = -1},
                      .color = Color::rgb(0xb9b0a0)});
    }

    NodeId fence()
    {
        const NodeId id = repeat(Tools::tr("Fence"), {{.mode = RepeatMode::Span,
                                                       .spacing = 2.5,
                                                       .posts = true,
                                                       .alignment = RepeatAlignment::Ground},
                                                      beside(2, 0)});
        box(id, Tools::tr("Post"), m_flat ? Vec3(0.8, 1, 0.8) : Vec3(0.16, 1.5, 0.16), {0, 0.55, 0},
            0x8a6542);
        for (const double height : m_flat ? std::vector{0.0} : std::vector{0.45, 1.0})
            box(id, Tools::tr("Rail"), {m_flat ? 0.3 : 0.05, 0.16, 2.5}, {0, height, 0}, 0xb08a5c);
        return id;
    }

    NodeId trees(bool fill)
    {
        const AlongPath along = fill ? AlongPath() : beside(9, 0);
        const NodeId id = repeat(fill ? Tools::tr("Forest") : Tools::tr("Trees"),
                                 {{.mode = fill ? RepeatMode::Fill : RepeatMode::Place,
                                   .spacing = fill ? 10.0 : 8.0,
                                   .alignment = RepeatAlignment::Ground,
                                   .choice = RepeatChoice::Random,
                                   .offsetVariation = along.hOffset > 0 ? 4.0 : 1.0,
                                   .turnVariation = radians(180),
                                   .sizeVariation = 0.3,
                                   .clearance = fill ? 6.0 : 3.0},
                                  along});
        const std::array kinds{
            std::pair{Tools::tr("Pine"), Tree{}},
            std::pair{Tools::tr("Spruce"), Tree{TreeKind::Pine, 11, Color::rgb(0x2f5f44)}},
            std::pair{Tools::tr("Oak"), Tree{TreeKind::Broadleaf, 8, Color::rgb(0x6c9440)}}};
        for (const auto& [name, tree] : kinds) {
            if (m_flat)
                add(id, NodeType::Shape2D, name,
                    Shape{.kind = ShapeKind::Sphere,
                          .size = {32, 32, 0},
                          .radius = 0.28 * tree.height * m_unit,
                          .color = tree.color});
            else
                add(id, NodeType::Tree3D, name, tree);
        }
        return id;
    }

    NodeId pillars()
    {
        const std::optional<NodeId> deck = sweepOn(m_edit.scene(), m_path, isRoadLike);
        const bool wide = deck && m_edit.scene().node(*deck).as<Sweep>()->size().x() > 3;
        const NodeId id = repeat(Tools::tr("Pillars"),
                                 {{.mode = RepeatMode::Pillar, .spacing = wide ? 14.0 : 7.5},
                                  {.vOffset = wide ? -0.28 : -0.45}});
        cylinder(id, Tools::tr("Pillar"), wide ? 0.9 : 0.22, 2, 0xdde1e6);
        return id;
    }

    NodeId bridge()
    {
        const NodeId road = *sweepOn(m_edit.scene(), m_path, grades);
        Bridge made;
        suitNewBridge(m_edit.document(), road, made.along);
        return add(road, NodeType::Bridge3D, Tools::tr("Bridge"), made);
    }

private:
    /// Up vectors gather a roll on hills, which only a path that loops is the better for.
    void keepLevel()
    {
        const Curve3D curve = m_edit.scene().curveOf(m_path);
        bool level = curve.upVectorEnabled();
        for (int i = 0; level && i < curve.pointCount(); ++i)
            level = curve.point(i).tilt == 0;
        for (int i = 0; level && i < 8 * curve.segmentCount(); ++i) {
            const Vec3 step =
                curve.sample(i / 8, (i % 8 + 1) / 8.0) - curve.sample(i / 8, i % 8 / 8.0);
            level = std::abs(step.y()) <= 0.9 * step.norm();
        }
        if (!level)
            return;
        m_edit.path(m_path).curve.setUpVectorEnabled(false);
        for (const NodeId id : m_edit.scene().node(m_path).children) {
            const Follower* follower = m_edit.scene().node(id).as<Follower>();
            if (follower && follower->rotationMode == RotationMode::Oriented)
                m_edit.node(id).as<Follower>()->rotationMode = RotationMode::XYZ;
        }
    }

    /// On both sides, so far beyond the edges of the path's road or river. With neither, it is
    /// `otherwise` from the path.
    [[nodiscard]] AlongPath beside(double gap, double otherwise) const
    {
        const Scene& scene = m_edit.scene();
        const std::optional<NodeId> road = sweepOn(scene, m_path, isRoadLike);
        if (typeInfo(scene.node(m_path)).hasWidth
            || (road && scene.node(*road).as<Sweep>()->pointWidths))
            return {.side = PathSide::Both, .hOffset = gap, .fromEdge = true};
        const double offset =
            road ? scene.node(*road).as<Sweep>()->size().x() / 2 / m_unit + gap : otherwise;
        return {.side = offset > 0 ? PathSide::Both : PathSide::Right, .hOffset = offset};
    }

    NodeId add(NodeId parent, NodeType type, const QString& name, NodeData data)
    {
        return m_edit.add(parent,
                          {.type = type, .name = name.toStdString(), .data = std::move(data)});
    }

    NodeId sweep(const QString& name, Sweep made)
    {
        if (m_flat) {
            // A 2D sweep has only these.
            Sweep strip = *typeInfo(NodeType::Sweep2D).defaults.as<Sweep>();
            strip.width = made.width * m_unit;
            strip.along = {.side = made.along.side, .hOffset = made.along.hOffset * m_unit};
            strip.color = made.color;
            strip.pattern = made.pattern;
            made = strip;
        }
        return add(m_path, m_flat ? NodeType::Sweep2D : NodeType::Sweep3D, name, made);
    }

    NodeId repeat(const QString& name, Repeat made)
    {
        for (double* length : {&made.layout.spacing, &made.layout.offsetVariation,
                               &made.layout.clearance, &made.along.hOffset})
            *length *= m_unit;
        if (m_flat)
            made.layout.alignment = RepeatAlignment::Banked;
        return add(m_path, m_flat ? NodeType::Repeat2D : NodeType::Repeat3D, name, made);
    }

    void box(NodeId parent, const QString& name, const Vec3& size, const Vec3& place,
             std::uint32_t color)
    {
        const NodeType type = m_flat ? NodeType::Shape2D : NodeType::Shape3D;
        Shape shape = *typeInfo(type).defaults.as<Shape>();
        shape.size = m_flat ? Vec3(Vec3(size.z(), size.x(), 0) * m_unit) : size;
        shape.color = Color::rgb(color);
        m_edit.node(add(parent, type, name, shape)).position = m_flat ? Vec3::Zero() : place;
    }

    NodeId cylinder(NodeId parent, const QString& name, double radius, double height,
                    std::uint32_t color)
    {
        return add(parent, NodeType::Shape3D, name,
                   Shape{.kind = ShapeKind::Cylinder,
                         .radius = radius,
                         .height = height,
                         .color = Color::rgb(color)});
    }

    Edit& m_edit;
    NodeId m_path;
    bool m_flat;
    double m_unit;
};

/// Moves what runs along a road's edges, or beyond them, as that road's width changes.
void followRoadEdges(Edit& edit, NodeId road, const Sweep& before)
{
    const Scene& scene = edit.scene();
    const NodeId path = scene.node(road).parent;
    const Sweep now = *scene.node(road).as<Sweep>();
    const double oldHalf = before.pointWidths ? 0 : before.size().x() / 2;
    const double newHalf = now.pointWidths ? 0 : now.size().x() / 2;
    if (oldHalf == newHalf || now.profile != before.profile
        || sweepOn(scene, path, isRoadLike) != road)
        return;
    for (const NodeId id : scene.node(path).children) {
        const AlongPath* along = scene.node(id).along();
        if (!along || along->fromEdge != before.pointWidths
            || (!along->fromEdge && along->hOffset <= 0.7 * oldHalf))
            continue;
        AlongPath& moved = *edit.node(id).along();
        moved.hOffset += newHalf - oldHalf;
        moved.fromEdge = now.pointWidths;
    }
}

/// A 2D path in the shape of a built-in profile, from which to draw a custom one.
Node outlineOf(Sweep sweep)
{
    if (sweep.profile == SweepProfile::Tube || sweep.profile == SweepProfile::Rails)
        sweep = {
            .profile = SweepProfile::Wall, .width = sweep.size().x(), .height = sweep.size().x()};
    const CrossSection section = builtInSection(sweep, 1);
    Node node = typeInfo(NodeType::Path2D).defaults;
    node.name = Tools::tr("Profile").toStdString();
    Curve3D& curve = node.as<Path>()->curve;
    const auto add = [&](std::uint32_t column) {
        Vec2 pixel = section.columns[column].position * pixelsPerMetre;
        if (std::abs(pixel.x()) < sweep.size().x() * pixelsPerMetre / 100)
            pixel.x() = 0; // A road's middle vertex, from which a crown is drawn.
        curve.addPoint({.position = {pixel.x(), 0 - pixel.y(), 0}});
        curve.setPointChannel(curve.pointCount() - 1, materialChannel, 0);
    };
    for (const CrossSection::Edge& edge : section.edges)
        add(edge.columns[0]);
    if (section.cap.empty())
        add(section.edges.back().columns[1]);
    curve.setClosed(!section.cap.empty());
    return node;
}

} // namespace

namespace {

/// The path that a node is, or is below, unless it is locked.
std::optional<NodeId> unlockedPathOf(const Document& document, NodeId node)
{
    const Scene& scene = document.scene();
    for (NodeId id = node; id != NodeId::Root; id = scene.node(id).parent) {
        if (scene.node(id).as<Path>() && !scene.isTemplate(id))
            return document.cache().placement(id).locked ? std::nullopt : std::optional(id);
    }
    return std::nullopt;
}

QString whyNotBuildOn(const Document& document, std::optional<NodeId> path, Buildable what)
{
    using enum Buildable;

    if (!path)
        return Tools::tr("Select an unlocked path first.");
    if (document.scene().node(*path).dimension() == 2
        && (what == Rails || what == Pipe || what == Pillars || what == Bridge))
        return Tools::tr("This needs a 3D path.");
    if (what == Forest && !document.cache().curve(*path).closed())
        return Tools::tr("This needs a closed path.");
    if (what == Bridge && !sweepOn(document.scene(), *path, grades))
        return Tools::tr("This needs a road that grades the terrain.");
    return {};
}

} // namespace

std::optional<NodeId> pathToBuildOn(const Document& document)
{
    return unlockedPathOf(document, document.selection().current().value_or(NodeId::Root));
}

QString whyNotBuild(const Document& document, Buildable what)
{
    return whyNotBuildOn(document, pathToBuildOn(document), what);
}

NodeId addBuildable(Edit& edit, NodeId path, Buildable what)
{
    using enum Buildable;
    PathBuilder builder(edit, path);
    switch (what) {
    case Road:
        return builder.road();
    case Kerbs:
        return builder.kerbs();
    case Barriers:
        return builder.barriers();
    case Rails:
        return builder.rails();
    case Pipe:
        return builder.pipe();
    case Wall:
        return builder.wall();
    case Fence:
        return builder.fence();
    case Pillars:
        return builder.pillars();
    case Bridge:
        return builder.bridge();
    case TreeLine:
    case Forest:
        break;
    }
    return builder.trees(what == Forest);
}

void buildAlongPath(Document& document, Buildable what)
{
    Edit edit(document, {});
    if (!whyNotBuild(document, what).isEmpty())
        return;
    std::vector<NodeId> paths;
    for (const NodeId id : document.selection().nodes) {
        const std::optional<NodeId> path = unlockedPathOf(document, id);
        if (whyNotBuildOn(document, path, what).isEmpty() && std::ranges::count(paths, *path) == 0)
            paths.push_back(*path);
    }
    std::vector<NodeId> added;
    added.reserve(paths.size());
    for (const NodeId path : paths)
        added.push_back(addBuildable(edit, path, what));
    const std::string& name = edit.scene().node(added.back()).name;
    edit.rename(Tools::tr("Build %1").arg(QString::fromStdString(name)));
    edit.select({added});
    edit.commit();
}

void suitSweepToChange(Edit& edit, NodeId sweep, const Sweep& before)
{
    const Scene& scene = edit.scene();
    Sweep& now = *edit.node(sweep).as<Sweep>();
    if (now.profile != before.profile) {
        const Vec2 usual = Sweep{.profile = now.profile}.size();
        now.width = usual.x();
        now.height = usual.y();
        const auto isOutline = [&](NodeId id) { return scene.node(id).type == NodeType::Path2D; };
        if (now.profile == SweepProfile::Custom
            && std::ranges::none_of(scene.node(sweep).children, isOutline))
            edit.add(sweep, outlineOf(before));
        // Lane lines need the road's own UVs, so a custom profile that starts as one is plain
        // asphalt.
        if (now.profile == SweepProfile::Custom && before.profile == SweepProfile::Road
            && now.color == Sweep().color && now.texture.empty())
            now.color = Color::rgb(0x4c4e53);
        else if (before.profile == SweepProfile::Custom && now.color == Color::rgb(0x4c4e53))
            now.color = Sweep().color;
    }
    const std::optional<NodeId> path = scene.pathAlong(sweep);
    if (path)
        followRoadEdges(edit, sweep, before);
    if (!path || !now.pointWidths || before.pointWidths || !(now.size().x() > 0))
        return;
    Curve3D curve = scene.node(*path).as<Path>()->curve;
    for (int i = 0; i < curve.pointCount(); ++i) {
        if (curve.point(i).width != CurvePoint3D().width || typeInfo(scene.node(*path)).hasWidth)
            return;
        curve.setPointWidth(i, now.size().x());
    }
    edit.path(*path).curve = std::move(curve);
}

void suitNewBridge(const Document& document, NodeId sweep, AlongPath& along)
{
    const std::optional<NodeId> path = document.scene().pathAlong(sweep);
    if (!path)
        return;
    const SceneCache& cache = document.cache();
    const BakedCurve3D& baked = cache.baked(*path);
    constexpr int steps = 400;
    std::array<double, steps + 1> heights{};
    for (int i = 0; i <= steps; ++i) {
        const Vec3 place = cache.toWorld(*path) * baked.sample(baked.length() * i / steps);
        heights[i] = place.y() - cache.groundFor(*path).floorAt(place).value_or(place.y());
    }
    // A gap to bridge, or failing that a hill to go through.
    if (std::ranges::max(heights) < 2)
        std::ranges::transform(heights, heights.begin(), std::negate());
    const auto deepest = static_cast<int>(std::ranges::max_element(heights) - heights.begin());
    const double shallow = std::min(heights[deepest] / 3, 1.5);
    int first = deepest;
    int last = deepest;
    while (first > 0 && heights[first] > shallow)
        --first;
    while (last < steps && heights[last] > shallow)
        ++last;
    along.from = baked.length() * (shallow > 0.1 ? first : 0.4 * steps) / steps;
    along.to = baked.length() * (shallow > 0.1 ? last : 0.6 * steps) / steps;
}

} // namespace camber::commands
