#include "core/formats/levels/godot/mapping/placement.h"

#include "core/scene/values/conventions.h"

#include <cmath>

namespace camber::godot {
namespace {

/// What rounding in Godot's files leaves of a rotation, with some room.
constexpr double savedPrecision = 1e-5;

bool basesWithin(const Mat3& a, const Mat3& b, double tolerance)
{
    for (int axis = 0; axis < 3; ++axis) {
        if (!((a.col(axis) - b.col(axis)).norm() <= tolerance * b.col(axis).norm()))
            return false;
    }
    return true;
}

Placement readPlacement3D(Fields& fields)
{
    Placement own;
    for (const Section* layer : fields.layers()) {
        for (const auto& [key, value] : layer->properties) {
            const Field field{layer, value};
            if (key == "transform") {
                const std::vector<double> n =
                    fields.numbers(field, key, {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
                own.matrix.linear() << n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8];
                own.matrix.translation() = Vec3(n[9], n[10], n[11]);
                own.parts.reset();
                continue;
            }
            // Godot never writes these, but people and other tools do.
            const bool turns = key == "rotation" || key == "rotation_degrees";
            if ((!turns && !isOneOf(key, {"scale", "position", "translation"}))
                || !value.starts_with("Vector3"))
                continue;
            const Vec3 vector(fields.numbers(field, key, {0, 0, 0}).data());
            if (!turns && key != "scale") {
                own.matrix.translation() = vector;
                continue;
            }
            Node node;
            node.setTransform(own.matrix);
            Placement::Parts parts =
                own.parts.value_or(Placement::Parts{node.rotation, node.scale});
            (turns ? parts.rotation : parts.scale) =
                key == "rotation_degrees" ? Vec3(vector * radians(1)) : vector;
            own = {makeTransform(node.position, basisFromRotation(parts.rotation), parts.scale),
                   parts};
        }
    }
    return own;
}

Placement readPlacement2D(Fields& fields)
{
    Placement own;
    if (fields.find("transform")) {
        const std::vector<double> n = fields.numbers("transform", {1, 0, 0, 1, 0, 0});
        own.matrix.linear() << n[0], n[2], 0, n[1], n[3], 0, 0, 0, 1;
        own.matrix.translation() = Vec3(n[4], n[5], 0);
        return own;
    }
    const std::vector<double> position = fields.numbers("position", {0, 0});
    const std::vector<double> scale = fields.numbers("scale", {1, 1});
    const double turn = fields.number("rotation", radians(fields.number("rotation_degrees", 0)));
    const double skew = fields.number("skew", 0);
    own.matrix.linear() << std::cos(turn) * scale[0], -std::sin(turn + skew) * scale[1], 0,
        std::sin(turn) * scale[0], std::cos(turn + skew) * scale[1], 0, 0, 0, 1;
    own.matrix.translation() = Vec3(position[0], position[1], 0);
    if (skew == 0)
        own.parts = Placement::Parts{{0, 0, turn}, {scale[0], scale[1], 1}};
    return own;
}

} // namespace

Transform ParentSpace::carryFor(int childDimension, bool detached) const
{
    if (childDimension != dimension)
        return Transform::Identity();
    return detached ? inverseOf(world) : residual;
}

Placement readPlacement(Fields& fields, int dimension)
{
    return dimension == 3 ? readPlacement3D(fields) : readPlacement2D(fields);
}

Transform placeNode(Node& node, const Transform& carry, const Placement& own, bool keepAngles)
{
    const bool direct = isIdentity(carry);
    const Transform wanted = direct ? own.matrix : carry * own.matrix;
    const Vec3 position = direct ? Vec3(wanted.translation()) : tidied(wanted.translation());
    const auto fits = [&] {
        return basesWithin(node.transform().linear(), wanted.linear(), savedPrecision);
    };
    node.position = position;
    if (keepAngles && fits())
        return Transform::Identity();
    const Placement::Parts parts = direct && own.parts ? *own.parts : Placement::Parts();
    node.rotation = parts.rotation;
    node.scale = parts.scale;
    if ((direct && own.parts) || wanted.linear().isIdentity(0))
        return Transform::Identity();

    node.setTransform(wanted);
    node.position = position;
    node.rotation = tidied(node.rotation);
    for (double& scale : node.scale)
        scale = std::abs(scale - 1) < savedPrecision / 5 ? 1 : tidy(scale);
    if (fits())
        return Transform::Identity();
    if (node.scale.prod() == 0) {
        node.rotation.setZero();
        node.scale.setOnes();
    }
    Transform residual = inverseOf(node.transform()) * wanted;
    residual.translation().setZero();
    return residual;
}

Placement placementOf(const Node& node, const Transform& carry, const Transform& residual)
{
    if (isIdentity(carry) && isIdentity(residual))
        return {node.transform(), Placement::Parts{node.rotation, node.scale}};
    Transform matrix = inverseOf(carry) * node.transform() * residual;
    if (!isIdentity(carry))
        matrix.translation() = tidied(matrix.translation());
    return {matrix};
}

Settings placementSettings(const Placement& placement, int dimension, Dialect dialect)
{
    const Mat3 basis = placement.matrix.linear();
    const Vec3 origin = placement.matrix.translation();
    if (dimension == 3) {
        std::vector<double> numbers;
        numbers.reserve(12);
        for (int i = 0; i < 9; ++i)
            numbers.push_back(tidy(basis(i / 3, i % 3), 15));
        numbers.insert(numbers.end(), origin.data(), origin.data() + 3);
        const std::string name = dialect.name("Transform3D", "Transform");
        return {{"transform", dialect.list(name, numbers),
                 dialect.list(name, {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0})}};
    }
    Placement::Parts parts = placement.parts.value_or(Placement::Parts());
    double skew = 0;
    if (!placement.parts) {
        const double side = basis.determinant() < 0 ? -1 : 1;
        const Vec3 x = basis.col(0);
        const Vec3 y = side * basis.col(1);
        parts = {tidied({0, 0, std::atan2(x.y(), x.x())}), tidied({x.norm(), side * y.norm(), 1})};
        skew = tidy(std::atan2(-x.dot(y), x.cross(y).z()));
    }
    const auto pair = [&](double x, double y) { return dialect.list("Vector2", {x, y}); };
    return {{"position", pair(origin.x(), origin.y()), pair(0, 0)},
            {"rotation", realText(parts.rotation.z()), "0.0"},
            {"scale", pair(parts.scale.x(), parts.scale.y()), pair(1, 1)},
            {"skew", realText(skew), "0.0"}};
}

std::vector<std::string> otherPlacementKeys(int dimension)
{
    if (dimension == 2)
        return {"transform", "rotation_degrees"};
    return {"position", "translation", "rotation", "rotation_degrees", "scale"};
}

Transform halfTurn()
{
    return makeTransform(Vec3::Zero(), Mat3::Identity(), {-1, 1, -1});
}

bool isIdentity(const Transform& transform)
{
    return transform.matrix().isIdentity(0);
}

Transform inverseOf(const Transform& transform)
{
    if (isIdentity(transform))
        return transform;
    const Transform inverse = transform.inverse();
    return inverse.matrix().allFinite() ? inverse : Transform::Identity();
}

Vec3 tidied(const Vec3& vector)
{
    return {tidy(vector.x()), tidy(vector.y()), tidy(vector.z())};
}

bool samePosition(const Transform& a, const Transform& b)
{
    return (a.translation() - b.translation()).norm() <= 1e-11 * (10 + b.translation().norm());
}

bool sameBasis(const Transform& a, const Transform& b)
{
    return basesWithin(a.linear(), b.linear(), 1e-10);
}

bool samePlace(const Transform& a, const Transform& b)
{
    return samePosition(a, b) && sameBasis(a, b);
}

} // namespace camber::godot
