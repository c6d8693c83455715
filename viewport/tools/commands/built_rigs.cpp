#include "viewport/tools/commands/built_rigs.h"

#include "core/analysis/banking.h"
#include "core/scene/edits/fit_to_ground.h"
#include "core/scene/edits/path_edits.h"
#include "core/scene/nodes/node_types.h"
#include "viewport/tools/commands/build_commands.h"
#include "viewport/tools/common/tool_settings.h"

namespace camber::commands {
namespace {

/// Lays paths out on the ground, with X to the right of the view and Z towards the viewer.
class Layout {
public:
    Layout(const Document& document, const Focus& focus)
        : m_ground(document.cache().ground()), m_focus(focus), m_right(focus.eye.basis.col(0))
    {
        m_right = Vec3(m_right.x(), 0, m_right.z()).normalized();
        if (m_right.isZero())
            m_right = Vec3::UnitX();
    }

    /// `plan` is from -1 to 1. Its size follows the view's, between two radii.
    [[nodiscard]] Path path(std::initializer_list<Vec2> plan, bool closed, double least,
                            double most, double heightAbove = 0) const
    {
        const double radius = std::clamp(1.5 * m_focus.radius, least, most);
        Path path{.heightAbove = heightAbove};
        path.curve.setClosed(closed);
        for (const Vec2& point : plan) {
            Vec3 place =
                snapped(Vec3(m_focus.centre + turned({point.x(), 0, point.y()}) * radius), 0.1);
            place.y() = floorAt(place) + heightAbove;
            insertPoint(path, path.curve.pointCount(),
                        {.position = place, .mode = HandleMode::Auto});
        }
        return path;
    }

    [[nodiscard]] Path winding(double least, double most, double heightAbove = 0) const
    {
        return path({{-1, 0.3}, {-0.62, 0.02}, {-0.2, 0.2}, {0.2, 0.02}, {0.56, -0.28}, {1, -0.2}},
                    false, least, most, heightAbove);
    }

    /// A drop, a loop, and a turn that climbs back.
    [[nodiscard]] Path coaster() const
    {
        // Each row has a position, the handle that leaves it, and a tilt.
        constexpr std::array<std::array<double, 7>, 11> rows{
            {{-37, 6, 16, 9, -1.6, 1, 0.35},
             {-6, 4.2, 20, 5.6, 0, 0, -0.09},
             {4, 14.4, 19, 0, 5.6, -0.9, 0},
             {-6, 24.6, 17.5, -5.6, 0, -0.9, 0.17},
             {-16, 14.4, 16, 0, -5.6, -0.9, 0.35},
             {-6, 4.8, 14.5, 8, 0, -0.4, 0.44},
             {31, 9, 12, 9, 2, -2.7, 0.61},
             {45, 18.6, -9, -1.4, 2.4, -9.6, 0.52},
             {21, 21, -23, -11.4, 0, 0, 0},
             {-15, 18.6, -19, -11.6, -1.2, 0.6, -0.35},
             {-50, 11.4, -6, -4, -2.5, 9, 0.44}}};
        Path path;
        path.curve.setClosed(true);
        path.curve.setUpVectorEnabled(true);
        for (const auto& [x, y, z, outX, outY, outZ, tilt] : rows) {
            const Vec3 out = turned({outX, outY, outZ});
            path.curve.addPoint({.position = m_focus.centre + turned({x, y, z}),
                                 .in = -out,
                                 .out = out,
                                 .tilt = tilt,
                                 .mode = HandleMode::Mirrored});
        }
        double rise = 0;
        for (int i = 0; i < 16 * path.curve.segmentCount(); ++i) {
            const Vec3 place = path.curve.sample(i / 16, i % 16 / 16.0);
            rise = std::max(rise, floorAt(place) + 2.5 - place.y());
        }
        transformPath(path, Transform(Eigen::Translation3d(0, rise, 0)));
        return bankPath(path, Transform::Identity(), {.speed = 12, .largestAngle = radians(50)})
            .path;
    }

private:
    [[nodiscard]] Vec3 turned(const Vec3& place) const
    {
        return m_right * place.x() + Vec3::UnitY() * place.y()
               + m_right.cross(Vec3::UnitY()) * place.z();
    }

    [[nodiscard]] double floorAt(const Vec3& place) const
    {
        return m_ground.heightAt(place.x(), place.z()).value_or(m_focus.centre.y());
    }

    const Ground& m_ground;
    const Focus& m_focus;
    Vec3 m_right;
};

Path withinSlope(Path path, double degrees)
{
    path.maxSlope = radians(degrees);
    limitSlope(path, Transform::Identity());
    return path;
}

Path raceCircuit(const Layout& layout)
{
    Path path = withinSlope(layout.path({{-0.2, 0.62},
                                         {0.35, 0.62},
                                         {0.85, 0.5},
                                         {1, 0.1},
                                         {0.72, -0.14},
                                         {0.56, -0.52},
                                         {0.16, -0.66},
                                         {-0.06, -0.34},
                                         {-0.36, -0.16},
                                         {-0.68, -0.42},
                                         {-1, -0.2},
                                         {-0.98, 0.24},
                                         {-0.68, 0.56}},
                                        true, 110, 150),
                            10);
    for (int i = 0; i < path.curve.pointCount(); ++i)
        path.curve.setPointWidth(i, 12);
    return bankPath(path, Transform::Identity(),
                    {.oriented = false, .speed = 11, .largestAngle = radians(12)})
        .path;
}

/// Something to ride, with a camera behind it.
void addVehicle(Edit& edit, NodeId path, const QString& name, const Follower& follower,
                std::uint32_t color)
{
    const NodeId id = edit.add(
        path, {.type = NodeType::PathFollow3D, .name = name.toStdString(), .data = follower});
    edit.node(id).as<Follower>()->faceTravel = true;
    const auto addBox = [&](const QString& part, const Vec3& size, const Vec3& place,
                            std::uint32_t paint) {
        edit.add(id, {.type = NodeType::Shape3D,
                      .name = part.toStdString(),
                      .position = place,
                      .data = Shape{.size = size, .color = Color::rgb(paint)}});
    };
    addBox(Tools::tr("Body"), {1.8, 0.6, 4}, {0, 0.42, 0}, color);
    addBox(Tools::tr("Cabin"), {1.5, 0.45, 1.8}, {0, 0.94, 0.3}, 0x1d2430);
    Node camera = typeInfo(NodeType::Camera3D).defaults;
    camera.name = Tools::tr("Camera").toStdString();
    const bool loops = follower.rotationMode == RotationMode::Oriented;
    camera.position = loops ? Vec3(0, 1.9, 0.8) : Vec3(0, 3.4, 8);
    camera.rotation.x() = loops ? 0 : -0.2;
    edit.add(id, std::move(camera));
}

} // namespace

void createCar(Document& document, NodeId path)
{
    Edit edit(document, Tools::tr("Create %1").arg(Tools::tr("Car")));
    addVehicle(edit, path, Tools::tr("Car"),
               {.speed = 25,
                .rotationMode = RotationMode::XYZ,
                .maxAcceleration = 7,
                .maxBraking = 14,
                .maxLateralAcceleration = 12},
               0xff5f5f);
    edit.select({{edit.scene().node(path).children.back()}});
    edit.commit();
}

void createBuiltRig(Document& document, BuiltRig rig, const Focus& focus)
{
    using enum Buildable;
    const QString name = QStringList{
        Tools::tr("Road"), Tools::tr("Race Track"), Tools::tr("Coaster"),
        Tools::tr("Pipe"), Tools::tr("Fence"),      Tools::tr("Tree Line")}[static_cast<int>(rig)];
    Edit edit(document, Tools::tr("Create %1").arg(name));
    const Layout layout(document, focus);
    const auto add = [&](Path path, std::initializer_list<Buildable> things) {
        const NodeId id = edit.add(
            NodeId::Root,
            {.type = NodeType::Path3D, .name = name.toStdString(), .data = std::move(path)});
        for (const Buildable what : things)
            addBuildable(edit, id, what);
        edit.select({{id}});
        return id;
    };
    if (rig == BuiltRig::Road) {
        add(withinSlope(layout.winding(50, 200), 12), {Road});
    } else if (rig == BuiltRig::RaceTrack) {
        const NodeId track = add(raceCircuit(layout), {});
        Sweep& road = *edit.node(addBuildable(edit, track, Road)).as<Sweep>();
        road.width = 12;
        road.pointWidths = true;
        road.pattern = SweepPattern::EdgeLines;
        road.shoulder = 3;
        for (const Buildable what : {Kerbs, Barriers})
            addBuildable(edit, track, what);
        addVehicle(edit, track, Tools::tr("Car"),
                   {.speed = 36,
                    .rotationMode = RotationMode::XYZ,
                    .maxAcceleration = 7,
                    .maxBraking = 14,
                    .maxLateralAcceleration = 12},
                   0x4f9cff);
    } else if (rig == BuiltRig::Coaster) {
        addVehicle(edit, add(layout.coaster(), {Rails, Pillars}), Tools::tr("Cart"),
                   {.speed = 14, .rotationMode = RotationMode::Oriented}, 0x4f9cff);
    } else if (rig == BuiltRig::Pipe) {
        add(layout.winding(12, 40, 2.5), {Pipe, Pillars});
    } else if (rig == BuiltRig::Fence) {
        add(layout.winding(10, 40), {Fence});
    } else {
        add(layout.winding(30, 150), {TreeLine});
    }
    edit.commit();
}

} // namespace camber::commands
