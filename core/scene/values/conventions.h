#pragma once

// What the scene file's words and numbers mean, for both the editor and Camber::load.
#include "core/base/space.h"

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace camber {

/// The size of a 2D scene's pixels wherever metres are needed: in physics, and in 3D formats.
inline constexpr double pixelsPerMetre = 100;

inline constexpr int sceneFileVersion = 1;

// Each in the order of its enum.
inline constexpr std::array<std::string_view, 4> handleModeNames{"Free", "Aligned", "Mirrored",
                                                                 "Auto"};
inline constexpr std::array<std::string_view, 2> seamTwistNames{"Spread", "None"};
inline constexpr std::array<std::string_view, 2> tiltInterpolationNames{"Parameter", "Smooth"};
inline constexpr std::array<std::string_view, 5> rotationModeNames{"None", "Y", "XY", "XYZ",
                                                                   "Oriented"};
inline constexpr std::array<std::string_view, 2> processCallbackNames{"Idle", "Physics"};
inline constexpr std::array<std::string_view, 3> endModeNames{"Stop", "Loop", "PingPong"};

/// 2 for a type whose name ends in "2D", 3 for "3D" and "Animation", and otherwise the parent's.
/// A node takes no transform from a parent of the other dimension.
[[nodiscard]] int dimensionOfType(std::string_view type, int parentDimension);

/// Angles about X, Y and Z, applied in YXZ order. A 2D rotation is the angle about Z.
[[nodiscard]] Mat3 basisFromRotation(const Vec3& rotation);
[[nodiscard]] Vec3 rotationFromBasis(const Mat3& basis);

/// The rotation in a matrix, by Gram-Schmidt from X and Z, so that any mirroring is left on Y.
/// The identity if the matrix is too flat to tell.
[[nodiscard]] Mat3 rotationPart(const Mat3& linear);

/// Scales, then turns, then moves.
[[nodiscard]] Transform makeTransform(const Vec3& position, const Mat3& basis, const Vec3& scale);

// These have the same bits on every platform, as basisFromRotation() and makeTransform() do.
// Eigen's own products add in an order that depends on the instruction set.

/// `outer * inner`.
[[nodiscard]] Transform compose(const Transform& outer, const Transform& inner);
/// `toWorld * local`.
[[nodiscard]] Vec3 placeInWorld(const Transform& toWorld, const Vec3& local);
/// `toWorld.inverse() * world`. Nothing if the transform is scaled flat.
[[nodiscard]] std::optional<Vec3> placeWithin(const Transform& toWorld, const Vec3& world);

/// `wanted` made fit to be a node's name: not empty, "." or "..", and without a "/".
[[nodiscard]] std::string legalName(std::string_view wanted);
/// `name` if it is free; otherwise with its closing number raised, to at least `lowest`, until it
/// is. `lowest` is left above the number used, so that naming many nodes takes linear time.
[[nodiscard]] std::string uniqueName(const std::string& name,
                                     const std::function<bool(const std::string&)>& taken,
                                     int& lowest);

} // namespace camber
