#include "core/formats/levels/godot/mapping/splits.h"

#include "core/base/input_limits.h"
#include "core/formats/levels/godot/mapping/curves.h"
#include "core/formats/levels/godot/mapping/placement.h"

#include <algorithm>
#include <array>

namespace camber::godot {
namespace {

constexpr int mostPieces = 64;

/// A Bézier segment, as the three sides of its control polygon.
using Legs = std::array<Vec3, 3>;

Legs legsOf(const CurvePoint3D& from, const CurvePoint3D& to)
{
    return {from.out, to.position + to.in - from.position - from.out, -to.in};
}

/// The part between two parameters, by the blossom of the derivative.
Legs partOf(const Legs& legs, double from, double to)
{
    const auto leg = [&](double a, double b) -> Vec3 {
        return (to - from)
               * ((1 - a) * (1 - b) * legs[0] + (a + b - 2 * a * b) * legs[1] + a * b * legs[2]);
    };
    return {leg(from, from), leg(from, to), leg(to, to)};
}

/// The greatest lengths of curve that may lie between two baked points.
struct Gaps {
    double interval = 0; ///< Godot's own limit, in a straight line.
    double skipped = 0;  ///< Where the curve comes back near to itself.
    double coarse = 0;   ///< Where Godot has run out of halvings.
};

bool bakesFinely(const Legs& legs, const Gaps& gaps, int halvingsLeft)
{
    const Vec3 chord = legs[0] + legs[1] + legs[2];
    const double span = chord.norm();
    double size = 0;
    double fastest = 0;
    bool direct = true; // No part of it is over twice as long as its chord.
    for (const Vec3& leg : legs) {
        const double length = leg.norm();
        size += length;
        fastest = std::max(fastest, 3 * length);
        direct = direct && 2 * leg.dot(chord) >= length * span;
    }
    if (size <= (halvingsLeft == 0 ? gaps.coarse : gaps.skipped))
        return true;
    if (halvingsLeft == 0 || span <= gaps.interval)
        return false;
    return (direct && fastest <= gaps.coarse * (1 << halvingsLeft))
           || (bakesFinely(partOf(legs, 0, 0.5), gaps, halvingsLeft - 1)
               && bakesFinely(partOf(legs, 0.5, 1), gaps, halvingsLeft - 1));
}

const CurvePoint3D& pointAround(const Curve3D& curve, int index)
{
    return curve.point(index % curve.pointCount());
}

/// The points of a segment that is split into `count` pieces, with both its ends.
std::vector<CurvePoint3D> piecesOf(const Curve3D& curve, int segment, int count)
{
    const CurvePoint3D& from = curve.point(segment);
    const CurvePoint3D& to = pointAround(curve, segment + 1);
    std::vector<CurvePoint3D> points{from};
    for (int i = 1; i < count; ++i) {
        const double t = double(i) / count;
        const Legs piece = partOf(legsOf(from, to), t, t + 1.0 / count);
        points.push_back({.position = tidied(curve.sample(segment, t)),
                          .in = tidied(-piece[0]),
                          .out = tidied(piece[0]),
                          .tilt = tidy(std::lerp(from.tilt, to.tilt, t))});
    }
    points.push_back(to);
    points.front().out /= count;
    points.back().in /= count;
    return points;
}

/// Whether the points of `shape` from `first` are a segment of `whole` in `count` pieces.
bool holdsPieces(const Curve3D& shape, int first, const Curve3D& whole, int segment, int count)
{
    if (first + count > shape.segmentCount()
        || !sameVector(pointAround(shape, first + count).position,
                       pointAround(whole, segment + 1).position))
        return false;
    const std::vector<CurvePoint3D> pieces = piecesOf(whole, segment, count);
    bool same = sameVector(shape.point(first).position, pieces.front().position);
    for (int i = 1; same && i <= count; ++i) {
        const CurvePoint3D& point = pointAround(shape, first + i);
        same = sameVector(pointAround(shape, first + i - 1).out, pieces[i - 1].out)
               && sameVector(point.in, pieces[i].in)
               && sameVector(point.position, pieces[i].position)
               && (count == 1 || sameWhenSaved(point.tilt, pieces[i].tilt));
    }
    return same;
}

} // namespace

std::vector<int> pieceCounts(const Curve3D& curve, int dimension)
{
    const double interval = curve.bakeInterval();
    const double longest = 2 * std::max(interval, defaultInterval(dimension));
    const Gaps fine{interval, longest, longest};
    // A game may count on a curve's points, so none are added for a little coarseness.
    const Gaps bearable{interval, longest, std::max(longest, 8 * defaultInterval(dimension))};
    std::vector<int> counts(curve.segmentCount(), 1);
    for (int segment = 0; segment < curve.segmentCount(); ++segment) {
        const Legs legs = legsOf(curve.point(segment), pointAround(curve, segment + 1));
        if (bakesFinely(legs, bearable, mostHalvings))
            continue;
        int& count = counts[segment];
        for (int piece = 0; piece < count && count < mostPieces; ++piece) {
            if (!bakesFinely(partOf(legs, double(piece) / count, double(piece + 1) / count), fine,
                             mostHalvings)) {
                count *= 2;
                piece = -1;
            }
        }
        const auto isOutOfRange = [](const CurvePoint3D& point) {
            return std::max(point.position.cwiseAbs().maxCoeff(), point.out.cwiseAbs().maxCoeff())
                   > limits::coordinate;
        };
        if (count > 1 && std::ranges::any_of(piecesOf(curve, segment, count), isOutOfRange))
            count = 1;
    }
    return counts;
}

std::vector<CurvePoint3D> splitPoints(const Curve3D& curve, std::span<const int> pieces)
{
    const auto countOf = [&](int segment) {
        return segment >= 0 && segment < std::ssize(pieces) ? pieces[segment] : 1;
    };
    std::vector<CurvePoint3D> points;
    for (int i = 0; i < curve.pointCount(); ++i) {
        points.push_back(curve.point(i));
        points.back().in /= countOf(i > 0 ? i - 1 : curve.pointCount() - 1);
        points.back().out /= countOf(i);
        if (countOf(i) > 1) {
            const std::vector<CurvePoint3D> run = piecesOf(curve, i, countOf(i));
            points.insert(points.end(), run.begin() + 1, run.end() - 1);
        }
    }
    return points;
}

void joinPieces(Curve3D& shape, const Curve3D& whole, std::span<const int> matches)
{
    std::vector<CurvePoint3D> points = splitPoints(shape, {});
    std::vector<int> kept;
    for (int i = 0, segment = 0; i < shape.pointCount();) {
        kept.push_back(i);
        int count = segment >= 0 && segment < whole.segmentCount() ? 1 : 2 * mostPieces;
        while (count <= mostPieces && !holdsPieces(shape, i, whole, segment, count))
            count *= 2;
        if (count > mostPieces) {
            // It has been edited here, so the next point has to be recognised.
            if (segment == matches[i]) {
                segment = ++i < shape.pointCount() ? matches[i] : -1;
            } else {
                segment = matches[i];
                kept.pop_back();
            }
            continue;
        }
        points[i].out *= count;
        i += count;
        points[i % points.size()].in *= count;
        ++segment;
    }
    if (kept.size() == points.size())
        return;
    shape.clearPoints();
    for (const int i : kept) {
        points[i].mode = suggestedMode(points[i]);
        shape.addPoint(points[i]);
    }
}

} // namespace camber::godot
