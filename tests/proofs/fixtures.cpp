#include "tests/proofs/fixtures.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace camber::test {
namespace {

CurvePoint3D mixedPoint(Dice& dice)
{
    CurvePoint3D point = {
        .position = dice.vector(8), .tilt = dice.between(-2, 2), .width = dice.between(1, 9)};
    if (!dice.oneIn(4))
        point.out = dice.vector(4);
    point.in = dice.oneIn(3) ? dice.vector(3) : Vec3(-point.out);
    return point;
}

Vec3 degenerateHandle(Dice& dice, const Vec3& chord)
{
    switch (dice.below(8)) {
    case 0:
        return dice.vector(1e-9);
    case 1:
        return dice.vector(300);
    case 2:
        return chord; // Two of these stop dead halfway.
    case 3:
        return chord * 2; // Two of these overshoot and come back.
    case 4:
        return chord + Vec3(chord.y(), -chord.x(), 0);
    case 5:
        return chord * -0.01;
    default:
        return Vec3::Zero();
    }
}

/// Evenly spread, then the ends and both sides of every point.
template <class Baked>
std::vector<double> offsetsToAsk(const Baked& baked)
{
    std::vector<double> offsets;
    for (int i = -2; i <= 39; ++i)
        offsets.push_back(baked.length() * i / 37);
    for (int i = 0; i < 12; ++i) {
        const double offset = baked.pointOffset(i);
        offsets.insert(offsets.end(),
                       {offset, std::nextafter(offset, 0.0), offset + baked.interval() / 3});
    }
    return offsets;
}

template <class Baked>
void addShared(Answers& answers, const Baked& baked)
{
    answers.samples.add(baked.length());
    answers.samples.add(baked.interval());
    answers.samples.add(baked.sampleCount());
    for (int i = 0; i < baked.sampleCount(); i += 1 + baked.sampleCount() / 400) {
        answers.samples.add(baked.sampleAt(i).offset);
        answers.samples.add(baked.sampleAt(i).position);
    }
    for (const double offset : offsetsToAsk(baked)) {
        answers.positions.add(baked.sample(offset));
        answers.positions.add(baked.sample(offset, Interpolation::Linear));
        answers.tangents.add(baked.sampleTangent(offset));
        auto beside = baked.sample(offset);
        beside.x() += 3 * baked.interval();
        answers.closest.add(baked.closestOffset(beside));
        answers.closest.add(baked.closestOffset(beside, offset, 9 * baked.interval()));
    }
}

} // namespace

std::uint64_t Dice::next()
{
    std::uint64_t bits = m_state += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

double Dice::between(double low, double high)
{
    return low + (high - low) * (static_cast<double>(next() >> 11) * 0x1p-53);
}

int Dice::below(int count)
{
    return static_cast<int>(next() % static_cast<std::uint64_t>(count));
}

Vec3 Dice::vector(double reach)
{
    Vec3 result;
    for (int axis = 0; axis < 3; ++axis)
        result[axis] = between(-reach, reach);
    return result;
}

Curve3D polyline(const std::vector<Vec3>& positions, bool closed)
{
    Curve3D curve;
    for (const Vec3& position : positions)
        curve.addPoint({.position = position});
    curve.setClosed(closed);
    curve.setUpVectorEnabled(true);
    return curve;
}

Curve2D flattened(const Curve3D& curve)
{
    Curve2D flat;
    for (int i = 0; i < curve.pointCount(); ++i) {
        const CurvePoint3D& point = curve.point(i);
        flat.addPoint({point.position.head<2>(), point.in.head<2>(), point.out.head<2>()});
    }
    flat.setClosed(curve.closed());
    flat.setBakeInterval(curve.bakeInterval());
    return flat;
}

Curve3D flowingCurve(Dice& dice, bool closed)
{
    std::vector<Vec3> ring = {{20, 0, 0},  {10, 0, 17},   {-10, 0, 17},
                              {-20, 0, 0}, {-10, 0, -17}, {10, 0, -17}};
    for (Vec3& position : ring) {
        position += dice.vector(4);
        position.y() *= 4;
    }
    Curve3D curve;
    curve.setSmoothPoints(ring, closed);
    curve.setUpVectorEnabled(true);
    for (int i = 0; i < curve.pointCount(); ++i)
        curve.setPointTilt(i, dice.between(-1, 1));
    return curve;
}

Curve3D mixedCurve(Dice& dice)
{
    Curve3D curve;
    for (int left = 2 + dice.below(7); left > 0; --left)
        curve.addPoint(mixedPoint(dice));
    curve.setClosed(dice.oneIn(2));
    curve.setUpVectorEnabled(!dice.oneIn(4));
    curve.setSeamTwist(dice.oneIn(4) ? SeamTwist::None : SeamTwist::Spread);
    curve.setBakeInterval(dice.oneIn(5) ? dice.between(1, 30) : 0.2);
    return curve;
}

Curve3D degenerateCurve(Dice& dice)
{
    constexpr double scales[] = {1, 1, 1, 1, 1e-6, 1e-29, 1e-200, 1e7, 1e26};
    const double scale = scales[dice.below(9)];
    const Vec3 origin = dice.oneIn(4) ? dice.vector(1e9) : Vec3::Zero();
    Curve3D curve;
    Vec3 position = Vec3::Zero();
    Vec3 in = Vec3::Zero();
    for (int left = dice.below(7); left > 0; --left) {
        const Vec3 chords[] = {Vec3::Zero(), {0, 3, 0},      {0, -3, 0},        {2, 0, 0},
                               -position,    dice.vector(5), dice.vector(1e-12)};
        const Vec3& chord = chords[dice.below(7)];
        const Vec3 out = degenerateHandle(dice, chord);
        curve.addPoint({.position = origin + position * scale,
                        .in = in * scale,
                        .out = out * scale,
                        .tilt = dice.oneIn(9) ? 1e30 : dice.between(-9, 9)});
        position += chord;
        const Vec3 twins[] = {-out, out - 2 * chord, degenerateHandle(dice, -chord)};
        in = twins[dice.below(3)];
    }
    curve.setClosed(dice.oneIn(2));
    curve.setUpVectorEnabled(!dice.oneIn(4));
    curve.setBakeInterval(scale * (dice.oneIn(4) ? 1e3 : 0.5));
    return curve;
}

Curve3D longCurve(Dice& dice)
{
    std::vector<Vec3> positions(dice.oneIn(3) ? 511 + dice.below(3) : 300 + dice.below(400));
    for (std::size_t i = 0; i < positions.size(); ++i)
        positions[i] = dice.vector(1.5) + Vec3(5.0 * static_cast<double>(i), 0, 0);
    Curve3D curve;
    curve.setSmoothPoints(positions, dice.oneIn(2));
    curve.setUpVectorEnabled(true);
    curve.setBakeInterval(2);
    for (const int index : {dice.below(290), 254 + dice.below(3)}) {
        for (const int repeat : {index, index + 1})
            curve.setPoint(repeat, {.position = positions[index]});
    }
    return curve;
}

void editAtRandom(Curve3D& curve, Dice& dice)
{
    const int index = dice.below(std::max(1, curve.pointCount()));
    const Vec3 position = curve.point(index).position;
    switch (dice.below(17)) {
    case 0:
    case 1:
        curve.setPointPosition(index, position + dice.vector(3));
        break;
    case 2:
        curve.setPointIn(index, dice.vector(5));
        break;
    case 3:
        curve.setPointTilt(index, dice.between(-7, 7));
        break;
    case 4:
        curve.setPointWidth(index, dice.between(0, 7));
        break;
    case 5:
        curve.addPoint(mixedPoint(dice));
        break;
    case 6:
        curve.insertPoint(index, mixedPoint(dice));
        break;
    case 7: // A corner on top of its neighbour, or straight above it.
        curve.setPoint(index, {.position = position});
        curve.insertPoint(index, {.position = position + Vec3(0, dice.below(2), 0)});
        break;
    case 8:
    case 9:
    case 10:
        curve.removePoint(index);
        break;
    case 11:
        curve.splitSegment(index, dice.between(0, 1));
        break;
    case 12:
        curve.setClosed(!curve.closed());
        break;
    case 13:
        curve.reverse();
        break;
    case 14:
        curve.setUpVectorEnabled(!dice.oneIn(4));
        curve.setSeamTwist(dice.oneIn(3) ? SeamTwist::None : SeamTwist::Spread);
        break;
    case 15:
        curve.setBakeInterval(dice.between(0.2, 2));
        break;
    default:
        curve.setPointSmooth(index);
    }
}

void BitHash::add(double value)
{
    m_allFinite = m_allFinite && std::isfinite(value);
    const auto bits = std::bit_cast<std::uint64_t>(value);
    for (int shift = 0; shift < 64; shift += 8)
        m_value = (m_value ^ ((bits >> shift) & 0xff)) * 0x100000001b3;
}

void BitHash::add(const Vec2& vector)
{
    add(vector.x());
    add(vector.y());
}

void BitHash::add(const Vec3& vector)
{
    add(Vec2(vector.x(), vector.y()));
    add(vector.z());
}

void BitHash::add(const Pose2D& pose)
{
    add(pose.position);
    add(pose.rotation);
}

void BitHash::add(const Pose3D& pose)
{
    add(pose.position);
    for (int i = 0; i < 9; ++i)
        add(pose.basis.data()[i]);
}

void Answers::add(const BakedCurve3D& baked)
{
    addShared(*this, baked);
    for (const double offset : offsetsToAsk(baked)) {
        ups.add(baked.sampleUpVector(offset, false));
        ups.add(baked.sampleUpVector(offset));
        values.add(
            Vec3(baked.sampleTilt(offset), baked.sampleWidth(offset), baked.sampleDepth(offset)));
        for (const RotationMode mode : rotationModes)
            poses.add(followerPose(baked, offset,
                                   {.rotationMode = mode, .hOffset = 0.75, .vOffset = 0.4}));
    }
}

void Answers::add(const BakedCurve2D& baked)
{
    addShared(*this, baked);
    for (const double offset : offsetsToAsk(baked)) {
        for (const bool rotates : {false, true})
            poses.add(followerPose(
                baked, offset,
                {.rotates = rotates, .hOffset = 2, .sideOffset = 3, .restRotation = 1}));
    }
}

BitHash Answers::together() const
{
    BitHash all;
    for (const BitHash& part : {samples, positions, tangents, ups, values, poses, closest}) {
        all.add(static_cast<double>(part.value() >> 11));
        all.add(part.allFinite() ? 0 : std::numeric_limits<double>::infinity());
    }
    return all;
}

} // namespace camber::test
