#pragma once

// Seeded curves that are the same on every platform. No Qt, so that they cross-compile.
#include <camber/curve.h>

#include <cstdint>
#include <vector>

namespace camber::test {

/// SplitMix64. The standard distributions differ between libraries.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_state(seed) {}

    double between(double low, double high);
    /// In [0, count).
    int below(int count);
    bool oneIn(int count) { return below(count) == 0; }
    /// Each coordinate within ±reach.
    Vec3 vector(double reach);

private:
    std::uint64_t next();

    std::uint64_t m_state;
};

Curve3D polyline(const std::vector<Vec3>& positions, bool closed = false);
/// The same curve without its z, tilt, width and depth.
Curve2D flattened(const Curve3D& curve);

/// Smooth and well spaced, with tilt and up vectors.
Curve3D flowingCurve(Dice& dice, bool closed);
/// Smooth points, corners, kinks and hairpins, with random settings.
Curve3D mixedCurve(Dice& dice);
/// Zero, tiny, huge and crossing handles, repeated points, cusps and verticals, at any scale and up
/// to 1e9 from the origin.
Curve3D degenerateCurve(Dice& dice);
/// A winding road of several hundred points, with a few corners and repeated points.
Curve3D longCurve(Dice& dice);
/// Changes one thing about `curve`, in any of the ways there are.
void editAtRandom(Curve3D& curve, Dice& dice);

/// FNV-1a over the bits of numbers.
class BitHash {
public:
    void add(double value);
    void add(const Vec2& vector);
    void add(const Vec3& vector);
    void add(const Pose2D& pose);
    void add(const Pose3D& pose);

    [[nodiscard]] std::uint64_t value() const { return m_value; }
    [[nodiscard]] bool allFinite() const { return m_allFinite; }

private:
    std::uint64_t m_value = 0xcbf29ce484222325;
    bool m_allFinite = true;
};

/// What every query answers at many places, by kind.
struct Answers {
    BitHash samples;
    BitHash positions;
    BitHash tangents;
    BitHash ups;
    BitHash values;
    BitHash poses;
    BitHash closest;

    void add(const BakedCurve3D& baked);
    void add(const BakedCurve2D& baked);
    [[nodiscard]] BitHash together() const;
};

constexpr RotationMode rotationModes[] = {RotationMode::None, RotationMode::Y, RotationMode::XY,
                                          RotationMode::XYZ, RotationMode::Oriented};
constexpr EndMode endModes[] = {EndMode::Stop, EndMode::Loop, EndMode::PingPong};

} // namespace camber::test
