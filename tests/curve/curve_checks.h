#pragma once

// Independent answers to hold the library against, and the curves that several tests use.
#include "tests/proofs/fixtures.h"
#include "tests/support/suite.h"

#include <limits>
#include <numbers>

namespace camber::test {

constexpr double oneDegree = std::numbers::pi / 180;
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double endless = std::numeric_limits<double>::infinity();

/// 19.0299 long.
Curve2D archCurve();
/// Turns a quarter to the right while it falls 3 m.
Curve3D rampCurve();

double angleBetween(const Vec3& a, const Vec3& b);
/// The angle of the rotation from one basis to the other.
double turnBetween(const Mat3& a, const Mat3& b);
Vec3 forwardOf(const Pose3D& pose);
Vec3 rightOf(const Pose3D& pose);
Vec3 upOf(const Pose3D& pose);
/// How far a basis is from being a rotation.
double skewOf(const Mat3& basis);

/// A place on a curve, from the textbook formulas.
struct TruePlace {
    double offset;
    Vec3 position;
    Vec3 tangent; ///< Zero where the curve is at rest.
    double tilt;
};

/// `steps` places on each segment, equally spaced in parameter, measured by summing chords.
std::vector<TruePlace> walkByChords(const Curve3D& curve, int steps);

template <class Baked>
std::uint64_t hashOfAnswers(const Baked& baked)
{
    Answers answers;
    answers.add(baked);
    return answers.together().value();
}

} // namespace camber::test
