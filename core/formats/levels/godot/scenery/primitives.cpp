#include "core/formats/levels/godot/scenery/primitives.h"

namespace camber::godot {
namespace {

/// Of any one primitive, along either side.
constexpr int mostCuts = 1024;

Mesh::Vertex vertexAt(const Vec3& position, const Vec3& normal, const Vec2& uv)
{
    const Vec3 unit = normal.normalized();
    return {{float(position.x()), float(position.y()), float(position.z())},
            {float(unit.x()), float(unit.y()), float(unit.z())},
            {float(uv.x()), float(uv.y())}};
}

/// `vertexOf(column, row)` gives each corner of a sheet of quads.
template <class VertexOf>
void addSheet(MeshSurface& surface, int columns, int rows, const VertexOf& vertexOf)
{
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const auto here = static_cast<std::uint32_t>(surface.vertices.size());
            const std::uint32_t above = here - columns - 1;
            surface.vertices.push_back(vertexOf(column, row));
            if (row > 0 && column > 0)
                surface.triangles.insert(surface.triangles.end(),
                                         {{above - 1, here - 1, above}, {above, here - 1, here}});
        }
    }
}

/// A flat rectangle, whose texture runs along `across` and `down`.
void addFace(MeshSurface& surface, const Vec3& centre, const Vec3& across, const Vec3& down,
             const Eigen::Vector2i& cuts, const Eigen::Affine2d& toUv)
{
    addSheet(surface, cuts.x() + 1, cuts.y() + 1, [&](int column, int row) {
        const Vec2 part(column / (cuts.x() + 1.0), row / (cuts.y() + 1.0));
        return vertexAt(centre + across * (part.x() - 0.5) + down * (part.y() - 0.5),
                        down.cross(across), toUv * part);
    });
}

void dropCollapsed(MeshSurface& surface)
{
    std::erase_if(surface.triangles, [&](const Mesh::Triangle& corners) {
        const auto at = [&](int i) { return surface.vertices[corners[i]].position; };
        return at(0) == at(1) || at(1) == at(2) || at(2) == at(0);
    });
}

/// From the angle `from` below the top to `to`.
std::vector<LatheRung> arcRungs(const Vec2& radii, double height, double from, double to, int bands)
{
    std::vector<LatheRung> rungs;
    for (int i = 0; i <= bands; ++i) {
        const double angle = std::lerp(from, to, double(i) / bands);
        const Vec2 out(std::abs(std::sin(angle)) < 1e-12 ? 0 : std::sin(angle), std::cos(angle));
        rungs.push_back({radii.cwiseProduct(out) + Vec2(0, height),
                         out.cwiseProduct(radii.reverse()), double(i) / bands});
    }
    return rungs;
}

MeshSurface capsuleSurface(double radius, double height, int sides, int bands)
{
    const double shaft = std::max(0.0, height / 2 - radius);
    std::array thirds{arcRungs({radius, radius}, shaft, 0, radians(90), bands),
                      arcRungs({radius, radius}, 0, radians(90), radians(90), bands),
                      arcRungs({radius, radius}, -shaft, radians(90), radians(180), bands)};
    MeshSurface surface;
    for (int third = 0; third < 3; ++third) {
        for (LatheRung& rung : thirds[third]) {
            rung.place.y() += third == 1 ? shaft * (1 - 2 * rung.v) : 0;
            rung.v = (rung.v + third) / 3;
        }
        addLathe(surface, thirds[third], sides, radians(180));
    }
    return surface;
}

MeshSurface planeSurface(const Values& mesh, bool isQuad)
{
    const Vec2 size = mesh.vec2("size", Vec2::Constant(isQuad ? 1 : 2));
    const int facing = mesh.integer("orientation", isQuad ? 2 : 1, 0, 2);
    MeshSurface surface;
    addFace(surface, mesh.vec3("center_offset"),
            size.x() * (facing == 0 ? Vec3(0, 0, -1) : Vec3(1, 0, 0)),
            size.y() * (facing == 1 ? Vec3(0, 0, 1) : Vec3(0, -1, 0)),
            {mesh.integer("subdivide_width", 0, 0, mostCuts),
             mesh.integer("subdivide_depth", 0, 0, mostCuts)},
            Eigen::Affine2d::Identity());
    return surface;
}

/// A box whose top is drawn together into a ridge.
MeshSurface prismSurface(const Vec3& size, double ridge, const Eigen::Vector3i& cuts)
{
    MeshSurface surface = boxSurface(size, true, cuts);
    for (Mesh::Vertex& vertex : surface.vertices) {
        const double up =
            size.y() == 0 ? 0 : std::round((vertex.position[1] / size.y() + 0.5) * 1e5) / 1e5;
        vertex.position[0] =
            static_cast<float>(std::lerp(double(vertex.position[0]), (ridge - 0.5) * size.x(), up));
        vertex.normal = {};
    }
    dropCollapsed(surface);
    return surface;
}

MeshSurface heightMapSurface(const Values& shape)
{
    const int columns = shape.integer("map_width", 2, 2);
    const int rows = shape.integer("map_depth", 2, 2);
    const std::vector<double> heights =
        shape["map_data"] ? shape.numbers("map_data") : std::vector<double>(4);
    MeshSurface surface;
    if (std::ssize(heights) < std::int64_t{columns} * rows)
        return surface;
    addSheet(surface, columns - 1, rows - 1, [&](int column, int row) {
        const double height =
            std::clamp(heights[static_cast<std::size_t>(row) * columns + column], -1e30, 1e30);
        return vertexAt({column - (columns - 1) / 2.0, height, row - (rows - 1) / 2.0},
                        Vec3::Zero(), Vec2::Zero());
    });
    return surface;
}

MeshSurface facesSurface(const std::vector<double>& numbers)
{
    MeshSurface surface;
    for (std::uint32_t i = 0; 3 * std::size_t{i} + 2 < numbers.size(); ++i) {
        surface.vertices.push_back(
            vertexAt(Vec3(&numbers[3 * std::size_t{i}]).cwiseMax(-1e30).cwiseMin(1e30),
                     Vec3::Zero(), Vec2::Zero()));
        if (i % 3 == 2)
            surface.triangles.push_back({i - 2, i - 1, i});
    }
    return surface;
}

MeshSurface trailSurface(const Values& mesh, bool isTube)
{
    const int sections = mesh.integer("sections", 5, 1, 128);
    const double length = sections * mesh.number("section_length", 0.2);
    const int bands =
        sections * mesh.integer(isTube ? "section_rings" : "section_segments", 3, 1, 64);
    if (const double radius = mesh.number("radius", 0.5); isTube)
        return cylinderSurface({radius, radius, length, mesh.integer("radial_steps", 8, 3, 128),
                                bands, mesh.flag("cap_top", true), mesh.flag("cap_bottom", true)});
    MeshSurface surface;
    for (int axis = 0; axis <= 2 * mesh.integer("shape", 1, 0, 1); axis += 2)
        addFace(surface, Vec3::Zero(), Vec3::Unit(axis) * mesh.number("size", 1), {0, -length, 0},
                {0, bands - 1}, Eigen::Affine2d::Identity());
    return surface;
}

} // namespace

void addLathe(MeshSurface& surface, std::span<const LatheRung> outline, int sides, double phase)
{
    addSheet(surface, sides, static_cast<int>(outline.size()) - 1, [&](int side, int band) {
        const double angle = phase + radians(360) * (side % sides) / sides;
        const auto turned = [&](const Vec2& flat) {
            return Vec3(flat.x() * std::sin(angle), flat.y(), flat.x() * std::cos(angle));
        };
        const LatheRung& rung = outline[band];
        return vertexAt(turned(rung.place), turned(rung.normal), {double(side) / sides, rung.v});
    });
}

MeshSurface boxSurface(const Vec3& size, bool atlas, const Eigen::Vector3i& cuts)
{
    // Front, right, back, left, top and bottom, by the directions of their texture.
    const std::array<std::pair<Vec3, Vec3>, 6> faces{{{{1, 0, 0}, {0, -1, 0}},
                                                      {{0, 0, -1}, {0, -1, 0}},
                                                      {{-1, 0, 0}, {0, -1, 0}},
                                                      {{0, 0, 1}, {0, -1, 0}},
                                                      {{-1, 0, 0}, {0, 0, -1}},
                                                      {{1, 0, 0}, {0, 0, -1}}}};
    MeshSurface surface;
    for (int i = 0; i < 6; ++i) {
        const auto& [across, down] = faces[i];
        const auto cutsAlong = [&](const Vec3& axis) {
            return cuts.dot(axis.cwiseAbs().cast<int>());
        };
        addFace(surface, down.cross(across).cwiseProduct(size) / 2, across.cwiseProduct(size),
                down.cwiseProduct(size), {cutsAlong(across), cutsAlong(down)},
                atlas ? rectangleAt({i % 3 / 3.0, i < 3 ? 0 : 0.5}, {1 / 3.0, 0.5})
                      : Eigen::Affine2d::Identity());
    }
    return surface;
}

MeshSurface sphereSurface(const Vec2& radii, int sides, int bands, bool half)
{
    std::vector<LatheRung> rungs = arcRungs(radii, 0, 0, radians(180), bands);
    for (LatheRung& rung : rungs) {
        if (half && rung.place.y() < 0)
            rung = {{rung.place.x(), 0}, {0, -1}, rung.v};
    }
    MeshSurface surface;
    addLathe(surface, rungs, sides);
    return surface;
}

MeshSurface torusSurface(double inner, double outer, int sides, int bands, double phase)
{
    // From the inside, over the top.
    std::vector<LatheRung> rungs =
        arcRungs(Vec2::Constant(std::abs(outer - inner) / 2), 0, radians(-90), radians(270), bands);
    for (LatheRung& rung : rungs)
        rung.place.x() += (inner + outer) / 2;
    MeshSurface surface;
    addLathe(surface, rungs, sides, phase);
    return surface;
}

MeshSurface cylinderSurface(const CylinderForm& form)
{
    const Vec2 top(form.topRadius, form.height / 2);
    const Vec2 bottom(form.bottomRadius, -form.height / 2);
    MeshSurface surface;
    if (form.hasTop)
        addLathe(surface,
                 std::array<LatheRung, 2>{{{{0, top.y()}, {0, 1}, 0.75}, {top, {0, 1}, 0.5}}},
                 form.sides, form.phase);
    if (form.hasBottom)
        addLathe(
            surface,
            std::array<LatheRung, 2>{{{bottom, {0, -1}, 0.5}, {{0, bottom.y()}, {0, -1}, 0.75}}},
            form.sides, form.phase);
    dropCollapsed(surface);
    std::vector<LatheRung> side;
    for (int i = 0; i <= form.bands; ++i)
        side.push_back({top + (bottom - top) * i / form.bands,
                        {form.height, bottom.x() - top.x()},
                        0.5 * i / form.bands});
    addLathe(surface, side, form.sides, form.phase);
    return surface;
}

std::optional<MeshSurface> primitiveSurface(const Values& resource)
{
    std::string type = resource.type();
    const auto is = [&](std::string_view form) {
        return type == std::string(form) + "Mesh" || type.starts_with(std::string(form) + "Shape");
    };
    const double unit = resource.isGodot3() ? 2 : 1; // Its defaults are twice as large.
    const double radius = resource.number("radius", unit / 2);
    const int sides =
        resource.integer("radial_segments", type.ends_with("Mesh") ? 64 : 24, 3, mostCuts);
    const auto bands = [&](int rings) { return resource.integer("rings", rings, 0, mostCuts) + 1; };
    const auto cut = [&](std::string_view key) {
        return resource.integer(key, 0, 0, mostCuts / 2);
    };
    const Eigen::Vector3i cuts(cut("subdivide_width"), cut("subdivide_height"),
                               cut("subdivide_depth"));
    const Vec3 size = resource["extents"] ? Vec3(2 * resource.vec3("extents"))
                                          : resource.vec3("size", Vec3::Constant(unit));
    if (is("Box") || is("Cube"))
        return boxSurface(size, true, cuts);
    if (is("Prism"))
        return prismSurface(size, resource.number("left_to_right", 0.5), cuts);
    if (type == "PlaneMesh" || is("Quad"))
        return planeSurface(resource, is("Quad"));
    if (const bool half = resource.flag("is_hemisphere"); is("Sphere"))
        return sphereSurface(
            {radius,
             resource.number("height", type == "SphereMesh" ? unit : 2 * radius) / (half ? 1 : 2)},
            sides, bands(32), half);
    if (is("Cylinder")) {
        return cylinderSurface({resource.number("top_radius", radius),
                                resource.number("bottom_radius", radius),
                                resource.number("height", 2), sides, bands(4),
                                resource.flag("cap_top", true), resource.flag("cap_bottom", true)});
    }
    if (is("Capsule") && !resource.isGodot3())
        return capsuleSurface(radius, resource.number("height", 2), sides, bands(8));
    if (is("Capsule")) { // In Godot 3 it lies along Z.
        MeshSurface surface = capsuleSurface(
            radius, 2 * radius + resource.number("mid_height", resource.number("height", 1)), sides,
            bands(8));
        for (Mesh::Vertex& vertex : surface.vertices) {
            std::swap(vertex.position[1], vertex.position[2]);
            std::swap(vertex.normal[1], vertex.normal[2]);
        }
        return surface;
    }
    if (is("Torus")) {
        return torusSurface(resource.number("inner_radius", 0.5),
                            resource.number("outer_radius", 1),
                            resource.integer("rings", 64, 3, mostCuts),
                            resource.integer("ring_segments", 32, 3, mostCuts), radians(180));
    }
    if (is("TubeTrail") || is("RibbonTrail"))
        return trailSurface(resource, is("TubeTrail"));
    if (is("HeightMap"))
        return heightMapSurface(resource);
    if (is("ConcavePolygon"))
        return facesSurface(resource.numbers("data"));
    return std::nullopt;
}

} // namespace camber::godot
