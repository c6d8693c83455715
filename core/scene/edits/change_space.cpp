#include "core/scene/edits/change_space.h"

#include "core/scene/nodes/node_types.h"
#include "core/scene/values/conventions.h"

#include <cmath>

namespace camber {
namespace {

bool hasShear(const Mat3& linear)
{
    return !Mat3(linear.transpose() * linear).isDiagonal(1e-10);
}

/// The angle by which `linear` turns about the axis whose angle is applied last: Y, or Z in 2D.
/// Only such a turn adds the same to every rotation. Nothing if it does more than that and an even
/// stretch.
std::optional<double> outerTurnOf(const Mat3& linear, int dimension)
{
    const std::optional<double> stretch = evenStretchOf(linear, dimension);
    if (!stretch || linear.determinant() < 0)
        return std::nullopt;
    if (dimension == 2)
        return std::atan2(linear(1, 0), linear(0, 0));
    if (!(linear.col(1) / *stretch).isApprox(Vec3::UnitY(), 1e-10))
        return std::nullopt;
    return std::atan2(linear(0, 2), linear(0, 0));
}

Node groupWith(const Transform& transform, int dimension)
{
    Node group = typeInfo(dimension == 2 ? NodeType::Node2D : NodeType::Node3D).defaults;
    group.setTransform(transform);
    return group;
}

} // namespace

Mat3 stretchAxesOf(Mat3 linear)
{
    Mat3 axes = Mat3::Identity();
    for (int step = 0; step < 30; ++step) {
        const int u = step % 3;
        const int v = (step + 1) % 3;
        const double across = linear.col(u).dot(linear.col(v));
        if (std::abs(across) <= 1e-15 * linear.col(u).norm() * linear.col(v).norm())
            continue;
        const double angle =
            std::atan(2 * across / (linear.col(u).squaredNorm() - linear.col(v).squaredNorm())) / 2;
        const Mat3 turn = basisFromRotation(Vec3::Unit((step + 2) % 3) * angle);
        linear = linear * turn;
        axes = axes * turn;
    }
    return axes;
}

std::optional<double> evenStretchOf(const Mat3& linear, int dimension)
{
    Mat3 metric = linear.transpose() * linear;
    if (dimension == 2)
        metric(2, 2) = metric(0, 0);
    if (!(metric(0, 0) > 0 && (metric / metric(0, 0)).isIdentity(1e-12)))
        return std::nullopt;
    return std::abs(metric(0, 0) - 1) < 1e-12 ? 1 : std::sqrt(metric(0, 0));
}

Vec3 turnNode(NodeEditor& editor, NodeId id, const Mat3& linear)
{
    const Node& node = editor.scene().node(id);
    const Mat3 basis = basisFromRotation(node.rotation);
    Vec3 added = Vec3::Zero();
    Vec3 stretch;
    if (const std::optional<double> angle = outerTurnOf(linear, node.dimension())) {
        added[node.dimension() == 2 ? 2 : 1] = std::abs(*angle) < 1e-12 ? 0 : *angle;
        stretch.setConstant(*evenStretchOf(linear, node.dimension()));
    } else {
        const Mat3 turned = rotationPart(linear * basis);
        if (!turned.isApprox(basis, 1e-12))
            added = rotationFromBasis(turned) - node.rotation;
        stretch = (turned.transpose() * linear * basis).diagonal();
    }
    editor.change(id, "rotation", [&](const Value& value) {
        const auto* angle = std::get_if<double>(&value);
        return angle ? Value(*angle + added.z()) : Value(Vec3(std::get<Vec3>(value) + added));
    });
    return stretch;
}

std::vector<Node> changeSpace(NodeEditor& editor, NodeId id, const Transform& change, bool mayGroup)
{
    if (change.matrix().isIdentity(1e-14))
        return {};
    const Node& node = editor.scene().node(id);
    const int dimension = node.dimension();
    const Mat3 linear = change.linear();
    const bool onlyAPlace = node.as<Group>() && node.children.empty();
    const bool fits = editor.tracksOf(id, "rotation").empty()
                          ? !hasShear(linear * basisFromRotation(node.rotation))
                          : outerTurnOf(linear, dimension).has_value();
    if (fits || onlyAPlace || !mayGroup) {
        const Vec3 stretch = turnNode(editor, id, linear);
        editor.changeVector(id, "position", [&](const Vec3& at) { return Vec3(change * at); });
        editor.changeVector(id, "scale",
                            [&](const Vec3& scale) { return Vec3(scale.cwiseProduct(stretch)); });
        return {};
    }
    if (!hasShear(linear))
        return {groupWith(change, dimension)};
    const Transform axes = makeTransform(Vec3::Zero(), stretchAxesOf(linear), Vec3::Ones());
    std::vector<Node> groups = changeSpace(editor, id, axes.inverse(), true);
    groups.insert(groups.begin(), groupWith(change * axes, dimension));
    return groups;
}

} // namespace camber
