// The rules that need only the curve.
#include "core/analysis/path_inspection.h"
#include "core/curve/editing/handles.h"

#include <cmath>

namespace camber {
namespace {

void checkTurnRadius(const PathInspection& in)
{
    const double limit = in.path.minTurnRadius;
    if (!(limit > 0))
        return;
    // Béziers only come near to circles: four arcs stray from their radius by almost 1 %.
    constexpr double slack = 1.01;
    constexpr double cornered = 1e30;
    std::vector<double> excess;
    excess.reserve(in.stations.size());
    for (const Station& station : in.stations) {
        excess.push_back(station.corner >= PathInspection::leastCorner
                             ? cornered * station.corner
                             : station.bend.norm() * limit - slack);
    }
    for (const Stretch& stretch : in.stretches(excess)) {
        const Station& worst = in.stations[stretch.worst];
        in.report(
            "turn-radius", Severity::Error, in.placeOf(stretch),
            worst.corner >= PathInspection::leastCorner
                ? Message(CAMBER_TR("Problem", "It turns %1 on the spot. Its limit is a "
                                               "radius of %2."),
                          angleFigure(worst.corner), in.figure(limit))
                : Message(CAMBER_TR("Problem", "It turns with a radius of %1. Its limit is %2."),
                          in.figure(1 / worst.bend.norm()), in.figure(limit)));
    }
}

void checkSlope(const PathInspection& in)
{
    if (!(in.path.maxSlope > 0))
        return;
    const double steepest = std::sin(std::min(in.path.maxSlope + radians(0.05), radians(90)));
    std::vector<double> excess;
    excess.reserve(in.stations.size());
    for (const Station& station : in.stations)
        excess.push_back(std::abs(station.tangent.y()) - steepest - 1e-12);
    for (const Stretch& stretch : in.stretches(excess)) {
        const double slope = slopeOf(in.stations[stretch.worst].tangent, in.dimension);
        in.report("slope", Severity::Error, in.placeOf(stretch),
                  {slope > 0 ? CAMBER_TR("Problem", "It climbs at %1. Its limit is %2.")
                             : CAMBER_TR("Problem", "It falls at %1. Its limit is %2."),
                   angleFigure(std::abs(slope)), angleFigure(in.path.maxSlope)});
    }
}

void checkKinks(const PathInspection& in)
{
    // No one leaves so sharp a corner between free handles by accident.
    constexpr double plainlyMeant = radians(60);
    for (std::size_t i = 0; i < in.stations.size(); ++i) {
        const Station& station = in.stations[i];
        if (station.corner < PathInspection::leastCorner
            || isCollapsed(in.baked, station.segment, in.dimension))
            continue;
        if (station.t > 0) {
            in.report("kink", Severity::Warning, in.placeOf({i - 1, i, i}),
                      {CAMBER_TR("Problem", "It doubles back between points %1 and %2, turning %3 "
                                            "on the spot. Their handles are too long."),
                       station.segment, (station.segment + 1) % in.curve.pointCount(),
                       angleFigure(station.corner)});
            continue;
        }
        const CurvePoint3D& point = in.curve.point(station.segment);
        const int before = neighbourOf(in.curve, station.segment, Side::In);
        if ((point.in.isZero(0) && point.out.isZero(0))
            || (point.mode == HandleMode::Free && station.corner >= plainlyMeant)
            || isCollapsed(in.baked, before, in.dimension))
            continue;
        in.report("kink", Severity::Warning, in.placeOfPoint(station.segment),
                  {CAMBER_TR("Problem", "Its direction jumps by %1 at point %2, whose handles are "
                                        "out of line."),
                   angleFigure(station.corner), station.segment},
                  Fix::AlignHandles);
    }
}

void checkDuplicates(const PathInspection& in)
{
    for (int i = 0; i < in.curve.segmentCount(); ++i) {
        const int first = i;
        while (i < in.curve.segmentCount() && isCollapsed(in.baked, i, in.dimension))
            ++i;
        if (i > first) {
            in.report("duplicate-point", Severity::Warning, in.placeOfPoint(first),
                      {i - first == 1 ? CAMBER_TR("Problem", "Points %1 and %2 are in one place.")
                                      : CAMBER_TR("Problem", "Points %1 to %2 are in one place."),
                       first, i % in.curve.pointCount()},
                      Fix::MergePoints);
        }
    }
}

void checkOpenLoop(const PathInspection& in)
{
    const double gap = (in.stations.back().position - in.stations.front().position).norm();
    if (in.curve.closed() || gap > std::min(in.metres(0.5), in.stations.back().distance / 200))
        return;
    in.report(
        "open-loop", Severity::Warning, in.placeOfPoint(in.curve.pointCount() - 1),
        gap < in.metres(0.001)
            ? Message(CAMBER_TR("Problem", "Its ends meet, but it is not closed."))
            : Message(CAMBER_TR("Problem", "Its ends are only %1 apart, but it is not closed."),
                      in.figure(gap)),
        in.curve.pointCount() > 2 ? Fix::CloseLoop : Fix::None);
}

struct HeadingFlip {
    Stretch stretch;
    double swing;
};

/// Where the heading swings round while the curve is nearly vertical. A follower is level in its
/// path's space, so that is where this looks.
std::vector<HeadingFlip> findFlips(const PathInspection& in)
{
    const Mat3 toLocal = in.toWorld.linear().inverse();
    const auto direction = [&](std::size_t index) {
        return Vec3((toLocal * in.stations[index].tangent).normalized());
    };
    const double steep = std::sin(radians(75));
    std::vector<double> excess(in.stations.size());
    for (std::size_t i = 0; i < excess.size(); ++i)
        excess[i] = std::abs(direction(i).y()) - steep;

    std::vector<HeadingFlip> flips;
    for (const Stretch& stretch : in.stretches(excess)) {
        const std::size_t count = in.stations.size();
        const bool round = in.curve.closed() && in.after(stretch.last) != stretch.first;
        const std::size_t first =
            stretch.first > 0 || round ? (stretch.first + count - 1) % count : 0;
        const std::size_t last =
            stretch.last + 1 < count || round ? in.after(stretch.last) : stretch.last;
        std::optional<Vec3> entry;
        double swing = 0;
        for (std::size_t i = first;; i = in.after(i)) {
            const Vec3 heading = direction(i).cwiseProduct(Vec3(1, 0, 1));
            if (heading.norm() > 1e-6) {
                entry = entry.value_or(heading.normalized());
                swing = std::max(swing, angleBetween(*entry, heading.normalized()));
            }
            if (i == last)
                break;
        }
        if (swing > radians(80))
            flips.push_back({stretch, swing});
    }
    return flips;
}

void checkFlips(const PathInspection& in)
{
    std::optional<std::vector<HeadingFlip>> flips;
    for (const NodeId child : in.node.children) {
        if (in.dimension != 3 || !in.scene.followsPath(child))
            continue;
        const Follower& follower = *in.scene.node(child).as<Follower>();
        const RotationMode mode = follower.rotationMode;
        if (mode == RotationMode::None || !follower.lookAt.empty()
            || (mode == RotationMode::Oriented && in.curve.upVectorEnabled()))
            continue;
        if (!flips)
            flips = findFlips(in);
        for (const HeadingFlip& flip : *flips) {
            in.problems.push_back(
                {.node = child,
                 .rule = "flip",
                 .message = {CAMBER_TR("Problem",
                                       "It keeps level, so it spins by %1 where its path "
                                       "goes through the vertical."),
                             angleFigure(flip.swing)},
                 .place = in.placeOf(flip.stretch),
                 .fix = mode == RotationMode::Y ? Fix::None : Fix::MakeOriented});
        }
    }
}

} // namespace

void checkShape(const PathInspection& inspection)
{
    checkTurnRadius(inspection);
    checkSlope(inspection);
    checkKinks(inspection);
    checkDuplicates(inspection);
    checkOpenLoop(inspection);
    checkFlips(inspection);
}

} // namespace camber
