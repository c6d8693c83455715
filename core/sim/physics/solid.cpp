#include "core/sim/physics/solid.h"

#include <utility>

namespace camber {

bool isInRange(const Transform& transform)
{
    return (transform.matrix().array().abs() <= 1e12).all();
}

Vec3 limited(const Vec3& vector, double length)
{
    const double norm = vector.norm();
    return norm <= length        ? vector
           : std::isfinite(norm) ? Vec3(length / norm * vector)
                                 : Vec3(0, 0, 0);
}

Transform changeBetween(const Transform& from, const Transform& to)
{
    Transform change = Transform::Identity();
    if (from.linear() != to.linear())
        change.linear() = to.linear() * from.linear().transpose();
    change.translation() = to.translation() - change.linear() * from.translation();
    return change;
}

Piece::Piece(const Shape& shape, const Transform& toFrame, int dimension)
    : kind(dimension == 2 && shape.kind == ShapeKind::Cylinder ? ShapeKind::Cuboid : shape.kind),
      turn(rotationPart(toFrame.linear()))
{
    Vec3 straight = Vec3::Zero();
    Vec3 curved = Vec3::Constant(shape.radius);
    if (kind == ShapeKind::Cuboid) {
        straight = shape.extent() / 2;
        curved.setZero();
    } else if (kind == ShapeKind::Capsule) {
        straight.y() = std::max(0.0, shape.height / 2 - shape.radius);
    } else if (kind == ShapeKind::Cylinder) {
        straight.y() = shape.height / 2;
        curved.y() = 0;
    }
    if (dimension == 2)
        straight.z() = curved.z() = 0;
    convex = {toFrame.translation(), toFrame.linear() * straight.asDiagonal(),
              toFrame.linear() * curved.asDiagonal()};

    const Mat3 own = (turn.transpose() * toFrame.linear()).cwiseAbs();
    const Vec3 scale = own.diagonal();
    half = own * (straight + curved);
    const double slack = 1e-9 * scale.maxCoeff();
    const auto likeX = [&](int axis) {
        return curved[axis] == 0 || std::abs(scale[axis] - scale.x()) <= slack;
    };
    regular = own.sum() - scale.sum() <= slack && likeX(1) && likeX(2);
    if (regular && (kind == ShapeKind::Sphere || kind == ShapeKind::Capsule)) {
        convex.round.setZero();
        convex.radius = shape.radius * scale.x();
    }
}

void Solid::setToWorld(const Transform& toWorld)
{
    const bool wasValid = std::exchange(valid, isInRange(toWorld));
    bool restretched = valid != wasValid;
    if (valid) {
        // Mirroring is left on X, so that a sprite can be flipped without being turned over.
        Mat3 linear = toWorld.linear();
        if (linear.determinant() < 0)
            linear.col(0) *= -1;
        frame.linear() = rotationPart(linear);
        frame.translation() = toWorld.translation();
        const Mat3 now = frame.linear().transpose() * toWorld.linear();
        if (!now.isApprox(stretch, 1e-9)) {
            stretch = now;
            restretched = true;
        }
    }
    displaced = true;
    if (restretched)
        reshape(true);
    else
        place();
}

void Solid::reshape(bool always)
{
    const auto isCurrent = [](const Source& source) {
        const Node& child = *source.node;
        return source.position == child.position && source.rotation == child.rotation
               && source.scale == child.scale && source.shape.kind == child.as<Shape>()->kind
               && source.shape.extent() == child.as<Shape>()->extent();
    };
    if (!always && std::ranges::all_of(sources, isCurrent))
        return;
    pieces.clear();
    for (Source& source : sources) {
        const Node& child = *source.node;
        source = {&child, *child.as<Shape>(), child.position, child.rotation, child.scale};
        const Transform toFrame = stretchToFrame() * child.transform();
        if (valid && isInRange(toFrame) && source.shape.extent().maxCoeff() <= 1e12)
            pieces.emplace_back(source.shape, toFrame, dimension);
    }
    reshaped = true;
    place();
}

void Solid::place()
{
    bounds = valid ? surface.bounds(frame * stretchToFrame()) : Box();
    placed.clear();
    for (const Piece& piece : pieces)
        bounds.extend(placed.emplace_back(piece.convex.moved(frame)).bounds());
}

void Solid::translate(const Vec3& by)
{
    frame.translation() += by;
    for (Convex& convex : placed)
        convex.centre += by;
    if (!placed.empty())
        bounds.translate(by);
}

void Solid::turn(double yaw)
{
    const Mat3 about = basisFromRotation({0, yaw, 0});
    frame.linear() = rotationPart(about * frame.linear());
    footing.anchor = about * footing.anchor;
    place();
}

Transform Solid::stretchToFrame() const
{
    Transform transform = Transform::Identity();
    transform.linear() = stretch;
    return transform;
}

Vec3 Solid::velocityAt(const Vec3& point, double seconds) const
{
    // Half from the move that led here and half from the same again, which on a turntable is
    // along the tangent.
    const Vec3 earlier = move.linear().transpose() * (point - move.translation());
    return (move * point - earlier) / (2 * seconds);
}

std::optional<Contact> Solid::contactWith(const Solid& other, double reach) const
{
    std::optional<Contact> nearest;
    for (const Convex& own : placed) {
        other.forEachConvex(grown(own.bounds(), reach), [&](const Convex& theirs) {
            const Contact contact = contactBetween(own, theirs, dimension);
            if (contact.gap <= (nearest ? nearest->gap : reach))
                nearest = contact;
        });
    }
    return nearest;
}

} // namespace camber
