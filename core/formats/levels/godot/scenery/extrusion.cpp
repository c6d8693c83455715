#include "core/formats/levels/godot/scenery/extrusion.h"
#include "core/ground/polygon.h"
#include "core/scene/values/conventions.h"

namespace camber::godot {

Extrusion::Extrusion(const Values& node, MaterialPointer material)
    : m_outline(node["polygon"] ? node.points("polygon") : rectangleOutline({0, 0}, {1, 1})),
      m_material(std::move(material)), m_mode(node.integer("mode", Depth, Depth, AlongPath)),
      m_depth(node.number("depth", 1)), m_spin(radians(node.number("spin_degrees", 360))),
      m_spinSides(node.integer("spin_sides", 8, 1, 1024)),
      m_byDistance(node.integer("path_interval_type") == 0),
      m_interval(std::max(1e-3, node.number("path_interval", 1))),
      m_simplifyAngle(radians(node.number("path_simplify_angle"))),
      m_rotation(node.integer("path_rotation", 2)), m_accurate(node.flag("path_rotation_accurate")),
      m_local(node.flag("path_local")), m_joined(node.flag("path_joined")),
      m_uDistance(node.number("path_u_distance", 1))
{
    m_outline.resize(std::min<std::size_t>(m_outline.size(), 4096));
    if (signedArea(m_outline) > 0)
        std::ranges::reverse(m_outline);
}

std::vector<Extrusion::Ring> Extrusion::ringsAlong(const FollowedPath& path) const
{
    enum Rotation { Fixed, Turning, Banking };
    const BakedCurve3D baked(path.curve);
    const double length = baked.length();
    const double wanted = m_byDistance ? std::ceil(length / m_interval)
                                       : std::ceil(path.curve.pointCount() / m_interval) - 1;
    const auto steps = static_cast<int>(
        std::clamp(wanted, 1.0, 500'000.0 / static_cast<double>(m_outline.size() + 1)));
    const auto at = [&](int step) {
        return baked.sample(length * std::clamp(step, 0, steps) / steps);
    };
    std::vector<Ring> rings;
    Vec3 lastKept = Vec3::Zero();
    for (int step = 0; step <= steps && length > 0; ++step) {
        const double offset = length * step / steps;
        Vec3 ahead = m_accurate ? baked.sampleTangent(offset)
                                : Vec3(at(step + 1) - at(m_joined && step == 0 ? steps : step - 1));
        ahead = m_rotation == Fixed ? Vec3(0, 0, -1) : Vec3(ahead.normalized());
        const Vec3 right =
            ahead.cross(m_rotation == Banking ? baked.sampleUpVector(offset) : Vec3::UnitY())
                .normalized();
        Mat3 basis;
        basis << right, right.cross(ahead), -ahead;
        // A step that goes on in much the same direction takes the place of the last.
        const Vec3 arriving = (at(step) - at(step - 1)).normalized();
        if (step > 1 && m_simplifyAngle > 0 && lastKept.dot(arriving) > std::cos(m_simplifyAngle))
            rings.pop_back();
        else
            lastKept = arriving;
        const Transform placed = makeTransform(at(step), basis, Vec3::Ones());
        rings.push_back({m_local ? placed : path.toWorld * placed,
                         offset / (m_uDistance > 0 ? m_uDistance : length)});
    }
    if (m_joined && !rings.empty())
        rings.push_back({rings.front().placement, rings.back().u});
    return rings;
}

MeshSurface Extrusion::surface(const FollowedPath* path) const
{
    std::vector<Ring> rings;
    if (m_mode == Depth)
        rings = {{Transform::Identity(), 0}, {Transform(Eigen::Translation3d(0, 0, -m_depth)), 1}};
    for (int i = 0; m_mode == Spin && i <= m_spinSides; ++i)
        rings.push_back({Transform(Eigen::AngleAxisd(m_spin * i / m_spinSides, Vec3::UnitY())),
                         double(i) / m_spinSides});
    if (path)
        rings = ringsAlong(*path);

    MeshSurface made{.material = m_material};
    const auto count = static_cast<std::uint32_t>(m_outline.size());
    const auto add = [&](const Ring& ring, std::uint32_t corner, const Vec2& uv) {
        const Vec2& flat = m_outline[corner % count];
        const Vec3 at =
            (ring.placement * Vec3(flat.x(), flat.y(), 0)).cwiseMax(-1e30).cwiseMin(1e30);
        made.vertices.push_back(
            {{float(at.x()), float(at.y()), float(at.z())}, {}, {float(uv.x()), float(uv.y())}});
        return static_cast<std::uint32_t>(made.vertices.size() - 1);
    };
    if (count < 3 || rings.empty())
        return made;
    // The sides have the top half of the texture, and each end a quarter.
    for (const Ring& ring : rings) {
        for (std::uint32_t corner = 0; corner <= count; ++corner) {
            const std::uint32_t here = add(ring, corner, {ring.u, 0.5 * corner / count});
            if (const std::uint32_t before = here - count - 1; corner > 0 && here > count)
                made.triangles.insert(made.triangles.end(),
                                      {{before - 1, before, here}, {before - 1, here, here - 1}});
        }
    }
    if ((path && m_joined) || (m_mode == Spin && m_spin >= radians(360) - 1e-9))
        return made;
    Eigen::AlignedBox2d box;
    for (const Vec2& corner : m_outline)
        box.extend(corner);
    for (const auto& [a, b, c] : triangulate(m_outline)) {
        const auto end = [&](bool last, int corner) {
            const Vec2 part = (m_outline[corner] - box.min()).cwiseQuotient(box.sizes()) / 2;
            return add(last ? rings.back() : rings.front(), corner,
                       {last ? 1 - part.x() : part.x(), 1 - part.y()});
        };
        made.triangles.insert(made.triangles.end(), {{end(false, a), end(false, c), end(false, b)},
                                                     {end(true, a), end(true, b), end(true, c)}});
    }
    return made;
}

} // namespace camber::godot
