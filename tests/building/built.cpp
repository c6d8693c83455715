#include "tests/building/built.h"

#include <map>

namespace camber::test {
namespace {

std::string listText(const Vec3& vector)
{
    return QString("[%1, %2, %3]")
        .arg(describe(vector.x()), describe(vector.y()), describe(vector.z()))
        .toStdString();
}

} // namespace

std::string nodeText(const std::string& type, const std::string& name,
                     const std::string& properties, const std::string& children,
                     const std::string& rest)
{
    return R"({"type": ")" + type + R"(", "name": ")" + name + R"(", "properties": {)" + properties
           + R"(}, "children": [)" + children + ']' + rest + '}';
}

std::string pathWith(const std::string& points, const std::string& properties,
                     const std::string& children)
{
    return nodeText("Path3D", "P", properties, children, R"(, "points": [)" + points + ']');
}

std::string sweepText(const std::string& properties, const std::string& children)
{
    return nodeText("Sweep3D", "S", properties, children);
}

std::string repeatText(const std::string& properties, const std::string& children)
{
    return nodeText("Repeat3D", "R", properties,
                    children.empty() ? nodeText("Shape3D", "Box", R"("size": [1, 1, 1])")
                                     : children);
}

std::string cornersAt(std::initializer_list<Vec3> positions)
{
    std::string text;
    for (const Vec3& position : positions)
        text.append(text.empty() ? "" : ", ")
            .append(R"({"position": )")
            .append(listText(position))
            .append("}");
    return text;
}

std::string circlePoints(double radius, double tilt)
{
    std::string text;
    for (int i = 0; i < 16; ++i) {
        const double angle = radians(22.5 * i);
        const Vec3 out = Vec3(-std::sin(angle), 0, std::cos(angle)) * radius * 4 / 3
                         * std::tan(radians(22.5 / 4));
        text.append(i == 0 ? "" : ", ")
            .append(R"({"position": )")
            .append(listText(Vec3(std::cos(angle), 0, std::sin(angle)) * radius))
            .append(R"(, "in": )")
            .append(listText(-out))
            .append(R"(, "out": )")
            .append(listText(out))
            .append(R"(, "tilt": )")
            .append(describe(tilt).toStdString())
            .append("}");
    }
    return text;
}

ExportMesh Built::mesh(std::string_view path) const
{
    return exportMesh(geometry(path).meshes, cache.toWorld(idOf(scene, path)));
}

void Built::movePoint(int index, const Vec3& by)
{
    Curve3D& curve = node("P").as<Path>()->curve;
    curve.setPointPosition(index, curve.point(index).position + by);
    update();
}

std::vector<Face> facesOf(const ExportMesh& mesh)
{
    std::vector<Face> faces;
    for (const ExportSurface& surface : mesh) {
        for (const auto& [a, b, c] : surface.triangles)
            faces.push_back({surface.positions[a], surface.positions[b], surface.positions[c]});
    }
    return faces;
}

double areaOf(const ExportMesh& mesh)
{
    double area = 0;
    for (const auto& [a, b, c] : facesOf(mesh))
        area += (b - a).cross(c - a).norm() / 2;
    return area;
}

double volumeOf(const ExportMesh& mesh)
{
    double volume = 0;
    for (const auto& [a, b, c] : facesOf(mesh))
        volume += a.dot(b.cross(c)) / 6;
    return volume;
}

Box boxOf(const ExportMesh& mesh)
{
    Box box;
    for (const auto& [a, b, c] : facesOf(mesh))
        box.extend(a).extend(b).extend(c);
    return box;
}

int openEdgesOf(const ExportMesh& mesh)
{
    using Key = std::array<double, 3>;
    std::map<std::pair<Key, Key>, int> balance;
    for (const Face& face : facesOf(mesh)) {
        for (int i = 0; i < 3; ++i) {
            const Key from{face[i].x(), face[i].y(), face[i].z()};
            const Key to{face[(i + 1) % 3].x(), face[(i + 1) % 3].y(), face[(i + 1) % 3].z()};
            balance[std::minmax(from, to)] += from < to ? 1 : -1;
        }
    }
    return static_cast<int>(
        std::ranges::count_if(balance, [](const auto& edge) { return edge.second != 0; }));
}

} // namespace camber::test
