#include "core/ground/primitives.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/nodes/property_access.h"
#include "core/scene/values/conventions.h"

namespace camber {
namespace {

constexpr std::array<std::string_view, 4> shapeNames3D{"Box", "Sphere", "Capsule", "Cylinder"};
constexpr std::array shapeLabels3D{CAMBER_TR("Property", "Box"), CAMBER_TR("Property", "Sphere"),
                                   CAMBER_TR("Property", "Capsule"),
                                   CAMBER_TR("Property", "Cylinder")};
constexpr std::array<std::string_view, 4> shapeNames2D{"Box", "Circle", "Capsule", "Cylinder"};
constexpr std::array shapeLabels2D{shapeLabels3D[0], CAMBER_TR("Property", "Circle"),
                                   shapeLabels3D[2], shapeLabels3D[3]};

void shapeGeometry(const GeometrySource& source, Geometry& geometry)
{
    const Shape& shape = *source.node.as<Shape>();
    const bool flat = source.node.dimension() == 2;
    const Vec3 half = shape.extent().cwiseProduct(Vec3(0.5, 0.5, flat ? 0 : 0.5));
    geometry.body = {-half, half};
    geometry.isBlock = flat || shape.kind == ShapeKind::Cuboid;
    geometry.isStandIn = true;
    const auto add = [&](Primitive primitive, const Vec3& size, double y = 0) {
        geometry.meshes.push_back({primitiveMesh(primitive),
                                   makeTransform({0, y, 0}, Mat3::Identity(), size), shape.color});
    };
    if (flat) {
        geometry.filled = shape.outline();
        geometry.color = shape.color;
    } else if (shape.kind == ShapeKind::Capsule) {
        const double shaft = std::max(0.0, shape.height - 2 * shape.radius);
        add(Primitive::Cylinder, {2 * shape.radius, shaft, 2 * shape.radius});
        for (const double y : {-shaft / 2, shaft / 2})
            add(Primitive::Sphere, Vec3::Constant(2 * shape.radius), y);
    } else {
        add(shape.kind == ShapeKind::Cuboid   ? Primitive::Cuboid
            : shape.kind == ShapeKind::Sphere ? Primitive::Sphere
                                              : Primitive::Cylinder,
            shape.extent());
    }
}

} // namespace

NodeTypeInfo shapeType(int dimension)
{
    const PropertyTable properties{
        Property("shape", CAMBER_TR("Property", "Shape"),
                 CAMBER_TR("Property", "Its form, centred on the node."), field<&Shape::kind>())
            .oneOf(dimension == 3 ? shapeNames3D : shapeNames2D,
                   dimension == 3 ? shapeLabels3D : shapeLabels2D),
        Property("size", CAMBER_TR("Property", "Size"),
                 CAMBER_TR("Property", "The full size of the box."),
                 vectorField<&Shape::size>(dimension))
            .in(Unit::Length, nonNegative)
            .when([](const Node& node) { return node.as<Shape>()->kind == ShapeKind::Cuboid; }),
        Property("radius", CAMBER_TR("Property", "Radius"),
                 CAMBER_TR("Property", "Half of its width."), field<&Shape::radius>())
            .in(Unit::Length, nonNegative)
            .when([](const Node& node) { return node.as<Shape>()->kind != ShapeKind::Cuboid; }),
        Property("height", CAMBER_TR("Property", "Height"),
                 CAMBER_TR("Property", "Its full height, rounded ends included."),
                 field<&Shape::height>())
            .in(Unit::Length, nonNegative)
            .when([](const Node& node) { return node.as<Shape>()->kind >= ShapeKind::Capsule; }),
        Property("color", CAMBER_TR("Property", "Colour"),
                 CAMBER_TR("Property", "The colour that the shape is drawn in."),
                 field<&Shape::color>())};
    const Shape flat{.size = {32, 32, 0}, .radius = 16, .height = 64};
    return {.label = CAMBER_TR("NodeType", "Shape"),
            .description =
                CAMBER_TR("NodeType", "A simple form that stands in for a thing in the game."),
            .icon = dimension == 2 ? "shape-2d" : "shape-3d",
            .defaults = {.data = dimension == 2 ? flat : Shape()},
            .properties = properties,
            .geometry = whereDrawn(shapeGeometry)};
}

RoundedRectangle Shape::outline() const
{
    return {extent().head<2>() / 2,
            kind == ShapeKind::Sphere || kind == ShapeKind::Capsule ? radius : 0};
}

} // namespace camber
