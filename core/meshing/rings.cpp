#include "core/meshing/rings.h"

#include <cmath>

namespace camber {
namespace {

/// A frame turns no more than this from one ring to the next, or smooth shading would show it.
const double cosineOfLargestStep = std::cos(radians(15));
/// A sharper corner has no mitre, which would be over four widths long.
const double cosineOfSharpestMitre = std::cos(radians(151));

/// Whether a point is on a straight, with nothing changing there that a ring would have to show.
bool isPlainlyStraight(const Curve3D& curve, int index)
{
    const int count = curve.pointCount();
    const CurvePoint3D& before = curve.point((index + count - 1) % count);
    const CurvePoint3D& here = curve.point(index);
    const CurvePoint3D& after = curve.point((index + 1) % count);
    const Vec3 line = (here.position - before.position).normalized();
    const auto follows = [&](const Vec3& way) { return (way - line * way.norm()).norm() < 1e-9; };
    return after.position != here.position && follows(after.position - here.position)
           && follows(before.out) && follows(-here.in) && follows(here.out) && follows(-after.in)
           && before.tilt == here.tilt && after.tilt == here.tilt && before.width == here.width
           && after.width == here.width;
}

bool turnsLittle(const Ring& a, const Ring& b)
{
    return a.tangent.dot(b.tangent) > cosineOfLargestStep
           && a.right.dot(b.right) > cosineOfLargestStep;
}

} // namespace

Vec3 Ring::place(const Vec2& point) const
{
    Vec2 local = shift + scale.cwiseProduct(point);
    for (const Trim& trim : trims)
        local -= trim.direction * std::max(0.0, local.dot(trim.direction) - trim.distance);
    return centre + axes * local;
}

Vec3 Ring::normal(const Vec2& ofSection) const
{
    const Vec3 across = right * (ofSection.y() * scale.x()) - up * (ofSection.x() * scale.y());
    const Vec3 square = across.cross(tangent);
    return square.squaredNorm() > 1e-20 ? Vec3(square.normalized()) : up;
}

RingPlacer::RingPlacer(const Curve3D& curve, const BakedCurve3D& baked, const SweepShape& shape,
                       std::int64_t mostRings)
    : m_curve(curve), m_baked(baked), m_shape(shape),
      m_tolerance(0.9 * std::max(shape.tolerance - shape.section.error, shape.tolerance / 2)),
      m_ends{shape.course.from}, m_room(mostRings)
{
    const CrossSection& section = shape.section;
    for (const CrossSection::Edge& edge : section.edges) {
        m_longestEdge = std::max(m_longestEdge, (section.columns[edge.columns[0]].position
                                                 - section.columns[edge.columns[1]].position)
                                                    .norm());
    }
    double widest = 0;
    for (int i = 0; i < curve.pointCount(); ++i)
        widest = std::max(widest, std::abs(curve.point(i).width));
    const Eigen::AlignedBox2d box = section.bounds();
    for (int i = 0; i < 4; ++i) {
        m_corners[i] = box.corner(static_cast<Eigen::AlignedBox2d::CornerType>(i));
        m_reach = std::max(m_reach, m_corners[i].norm());
    }
    m_reach = m_reach * std::max(1.0, widest * shape.scaleByWidth.maxCoeff())
              + shape.course.shift.norm() + widest * std::abs(shape.course.shiftByWidth);

    for (const auto& [offset, index] : shape.course.pointsWithin(curve, baked)) {
        if (!isPlainlyStraight(curve, index))
            m_ends.push_back(offset);
    }
    m_ends.push_back(shape.course.to);
    m_spans.resize(spanCount());
}

Ring RingPlacer::ringAt(double offset, Approach approach, bool trimmed) const
{
    Ring ring{frameOn(m_baked, m_shape.course, offset, approach), offset};
    ring.axes << ring.right, ring.up;
    if (const Vec2& factors = m_shape.scaleByWidth; !factors.isZero(0)) {
        const double width = std::abs(m_baked.sampleWidth(offset));
        ring.scale =
            factors.unaryExpr([width](double each) { return each > 0 ? each * width : 1; });
    }
    if (trimmed)
        trim(ring);
    return ring;
}

double RingPlacer::parameterAt(double offset) const
{
    const double laps = m_baked.closed() ? std::floor(offset / m_baked.length()) : 0;
    return m_baked.parameterAtOffset(offset - laps * m_baked.length())
           + laps * m_curve.segmentCount();
}

void RingPlacer::trim(Ring& ring) const
{
    // The search is by Bézier parameter, since a place is slow to find by its offset in a tight
    // bend.
    const Course& course = m_shape.course;
    const double furthest = std::min(margin(), course.length() * (course.isLoop ? 0.5 : 1));
    const double here = parameterAt(ring.offset);
    const double behind = parameterAt(std::max({ring.offset - furthest, m_trimRange.first,
                                                course.isLoop ? -HUGE_VAL : course.from}))
                          - here;
    const double ahead = parameterAt(std::min({ring.offset + furthest, m_trimRange.second,
                                               course.isLoop ? HUGE_VAL : course.to}))
                         - here;
    const int segments = m_curve.segmentCount();
    // The circle that touches the curve here and passes through the place `step` further on.
    const auto circleTo = [&](double step) {
        const double at = here + std::min(std::max(step, behind), ahead);
        const int segment =
            m_curve.closed() ? int(std::floor(at)) : std::clamp(int(at), 0, segments - 1);
        Vec3 chord = m_curve.sample((segment + segments) % segments, at - segment) - ring.centre;
        if (!course.banked)
            chord -= ring.up * chord.dot(ring.up);
        const Vec2 aside(chord.dot(ring.right), chord.dot(ring.up));
        const double width = aside.norm();
        return width > 1e-8 ? Ring::Trim{aside / width, chord.squaredNorm() / (2 * width)}
                            : Ring::Trim();
    };
    constexpr double ratio = 0.75;
    std::array<std::pair<double, Ring::Trim>, 48> tried;
    for (std::size_t i = 0; i < tried.size(); ++i) {
        const double step = i < 2 ? (i == 0 ? ahead : behind) : tried[i - 2].first * ratio;
        tried[i] = {step, circleTo(step)};
    }
    // The smallest circle, and then the smallest on the other side.
    for (Ring::Trim& best : ring.trims) {
        const Vec2 taken = ring.trims[0].direction;
        double bestStep = 0;
        const auto offer = [&](double at, const Ring::Trim& circle) {
            if (circle.distance < best.distance && circle.direction.dot(taken) <= 0)
                best = circle, bestStep = at;
        };
        for (const auto& [at, circle] : tried)
            offer(at, circle);
        for (int round = 0; round < 8 && best.distance < 2 * m_reach; ++round) {
            const double around = bestStep;
            for (const double side : {-1, 1}) {
                const double at = around * (1 + side * std::ldexp(1 - ratio, -round - 1));
                offer(at, circleTo(at));
            }
        }
        // A hair short, so that rounding does not turn a sliver over.
        best.distance *= 0.9995;
        ring.trimmedAway =
            ring.trimmedAway || std::ranges::all_of(m_corners, [&](const Vec2& corner) {
                return best.direction.dot(ring.shift + ring.scale.cwiseProduct(corner))
                       > best.distance + m_tolerance;
            });
    }
}

int RingPlacer::piecesNeeded(const Ring& from, const Ring& to, bool trimmed) const
{
    if (!turnsLittle(from, to) || from.trimmedAway != to.trimmedAway)
        return 2;
    double sag = 0;
    // Uneven, so that no whole number of turns hides between them.
    for (const double part : {0.5, 0.23, 0.79}) {
        if (trimmed && !from.trimmedAway && sag > m_tolerance)
            return 2;
        const Ring probe =
            ringAt(std::lerp(from.offset, to.offset, part), Approach::Exactly, trimmed);
        if (!turnsLittle(from, probe) || probe.trimmedAway != from.trimmedAway)
            return 2;
        for (const Vec2& corner : m_corners)
            sag = std::max(
                sag, distanceToSegment(probe.place(corner), from.place(corner), to.place(corner)));
    }
    // A face that twists is a quarter of that twist from its two triangles.
    const double roll = std::abs((to.right - from.right).dot(to.up + from.up)) / 2;
    const double twist = roll * m_longestEdge * from.scale.cwiseMax(to.scale).maxCoeff() / 4;
    if (from.trimmedAway || !(sag + twist > m_tolerance))
        return 1;
    // Sag falls with the square of the number of pieces, and twist with the number.
    const double pieces =
        (twist + std::sqrt(twist * twist + 4 * sag * m_tolerance)) / (2 * m_tolerance);
    return static_cast<int>(std::clamp(std::ceil(1.1 * pieces), 2.0, trimmed ? 2.0 : 64.0));
}

void RingPlacer::refine(std::vector<Ring>& rings, const Ring& to, bool trimmed)
{
    const double from = rings.back().offset;
    // What still differs across so short a step is a cusp, or a jump in the frame.
    const bool tiny = to.offset - from < std::max(m_tolerance / 64, 1e-10 * m_baked.length());
    const int pieces = tiny || gaveUp() ? 1 : piecesNeeded(rings.back(), to, trimmed);
    if (pieces == 1) {
        --m_room;
        if (tiny && !turnsLittle(rings.back(), to)) {
            rings.insert(rings.end(), {Ring(rings.back()), to});
            rings.end()[-2].capped = false;
            join(rings.end()[-2], rings.back());
        }
        rings.push_back(to);
        return;
    }
    for (int i = 1; i < pieces; ++i)
        refine(rings,
               ringAt(std::lerp(from, to.offset, double(i) / pieces), Approach::Exactly, trimmed),
               trimmed);
    refine(rings, to, trimmed);
}

void RingPlacer::join(Ring& arriving, Ring& leaving)
{
    arriving.continues = false;
    const Vec3 bisector = arriving.ahead() + leaving.ahead();
    const auto mitred = [&](const Ring& ring) {
        return decltype(ring.axes)(ring.axes
                                   - ring.ahead() * (bisector.transpose() * ring.axes)
                                         / bisector.dot(ring.ahead()));
    };
    if (arriving.ahead().dot(leaving.ahead()) < cosineOfSharpestMitre
        || (mitred(arriving).transpose() * mitred(leaving)).trace() < 0.5) {
        arriving.capped = leaving.capped = true;
        return;
    }
    leaving.axes = arriving.axes = (mitred(arriving) + mitred(leaving)) / 2;
    leaving.centre = arriving.centre;
    leaving.shift = arriving.shift;
    leaving.scale = arriving.scale;
    leaving.trims = arriving.trims;
    leaving.trimmedAway = arriving.trimmedAway = arriving.trimmedAway || leaving.trimmedAway;
    if (arriving.tangent.dot(leaving.tangent) > std::cos(radians(1))
        && arriving.right.dot(leaving.right) > std::cos(radians(1))) {
        const double offset = leaving.offset;
        leaving = arriving;
        leaving.offset = offset;
        leaving.continues = true;
    }
}

void RingPlacer::joinEnds(std::vector<Ring>& rings, int span, bool trimStart, bool trimEnd) const
{
    const Course& course = m_shape.course;
    const auto ringsAt = [&](int end, bool trimmed) {
        // Both sides of a loop's seam work from the same numbers.
        const double offset = m_ends[end % spanCount()];
        std::pair both(ringAt(offset, Approach::Arriving, trimmed),
                       ringAt(offset, Approach::Leaving, trimmed));
        join(both.first, both.second);
        both.first.offset = both.second.offset = m_ends[end];
        return both;
    };
    if (span > 0 || course.isLoop)
        rings.front() = ringsAt(span, trimStart).second;
    else
        rings.front().capped = !course.joins[0];
    if (span + 1 < spanCount() || course.isLoop)
        rings.back() = ringsAt(span + 1, trimEnd).first;
    else
        rings.back().capped = !course.joins[1];
    rings.back().continues = false;
}

const RingPlacer::Span& RingPlacer::plainSpan(int span)
{
    Span& made = m_spans[span];
    if (!made.rings.empty())
        return made;
    made.rings.push_back(ringAt(m_ends[span], Approach::Leaving, false));
    refine(made.rings, ringAt(m_ends[span + 1], Approach::Arriving, false), false);
    joinEnds(made.rings, span, false, false);
    for (std::size_t i = 1; i < made.rings.size(); ++i) {
        const Ring& from = made.rings[i - 1];
        const Ring& to = made.rings[i];
        const auto goesBack = [&](const Vec2& corner) {
            return (to.place(corner) - from.place(corner)).dot(from.ahead() + to.ahead()) < 0;
        };
        if (from.continues && std::ranges::any_of(m_corners, goesBack))
            made.folds.emplace_back(from.offset, to.offset);
    }
    return made;
}

template <class Visit>
void RingPlacer::forEachNear(double from, double to, const Visit& visit) const
{
    // More would not be one bend, and would make the time grow with the square of the spans.
    constexpr int mostAside = 256;
    const Course& course = m_shape.course;
    const auto spanAt = [&](double offset) {
        return static_cast<int>(std::ranges::upper_bound(m_ends, offset) - m_ends.begin()) - 1;
    };
    for (const int laps : {-1, 0, 1}) {
        const double shift = laps * course.length();
        const int first = std::max(
            {0, spanAt(from - margin() - shift), spanAt(from) - laps * spanCount() - mostAside});
        const int last = std::min({spanCount() - 1, spanAt(to + margin() - shift),
                                   spanAt(to) - laps * spanCount() + mostAside});
        for (int span = first; span <= last && (laps == 0 || course.isLoop); ++span)
            visit(span, shift);
    }
}

bool RingPlacer::foldsNear(double from, double to)
{
    bool found = false;
    forEachNear(from, to, [&](int span, double shift) {
        found =
            found || std::ranges::any_of(plainSpan(span).folds, [&](const auto& fold) {
                return fold.first + shift < to + margin() && fold.second + shift > from - margin();
            });
    });
    return found;
}

std::vector<Ring> RingPlacer::spanRings(int span)
{
    const double from = m_ends[span];
    const double to = m_ends[span + 1];
    if (!foldsNear(from, to))
        return plainSpan(span).rings;

    const auto trimsAt = [&](int end) {
        const double offset = m_ends[end % spanCount()];
        return foldsNear(offset, offset);
    };
    const bool trimsStart = trimsAt(span);
    const bool trimsEnd = trimsAt(span + 1);
    // An end with no fold near it has a whole mitre, which must not be trimmed to as well.
    m_trimRange = {trimsStart ? -HUGE_VAL : from, trimsEnd ? HUGE_VAL : to};
    const std::int64_t before = m_room;
    std::vector<Ring> rings{ringAt(from, Approach::Leaving, true)};
    refine(rings, ringAt(to, Approach::Arriving, true), true);
    // Trimming is slow, so each ring counts several times towards the limit.
    m_room -= 3 * (before - m_room);
    m_trimRange = {-HUGE_VAL, HUGE_VAL};
    joinEnds(rings, span, trimsStart, trimsEnd);

    // A section beside the curve ends where the medial axis cuts it off, and starts again there.
    std::vector<Ring> kept;
    for (std::size_t i = 0; i < rings.size(); ++i) {
        if (rings[i].trimmedAway)
            continue;
        Ring cap = rings[i];
        cap.capped = cap.continues = true;
        if (i > 0 && rings[i - 1].trimmedAway && rings[i - 1].continues)
            kept.push_back(cap);
        kept.push_back(rings[i]);
        cap.continues = false;
        if (rings[i].continues && rings[i + 1].trimmedAway)
            kept.push_back(cap);
    }
    return kept;
}

std::vector<Ring> RingPlacer::rings(int first, int end)
{
    std::vector<Ring> all;
    for (int span = first; span < end && !gaveUp(); ++span) {
        const std::vector<Ring> own = spanRings(span);
        // Where it is smooth, one ring ends a span and starts the next.
        if (!all.empty() && !own.empty() && !all.back().capped && !own.front().capped
            && all.back().tangent == own.front().tangent && all.back().right == own.front().right)
            all.pop_back();
        all.insert(all.end(), own.begin(), own.end());
    }
    return all;
}

std::vector<double> RingPlacer::fingerprint(int first, int end) const
{
    std::vector<double> numbers{double(end - first), m_reach, double(first == 0),
                                double(end == spanCount())};
    forEachNear(m_ends[first], m_ends[end], [&](int span, double shift) {
        numbers.insert(numbers.end(),
                       {m_ends[span] + shift - m_ends[first], m_ends[span + 1] - m_ends[span]});
        for (const double part : {0.05, 0.35, 0.65, 0.95}) {
            const Ring ring =
                ringAt(std::lerp(m_ends[span], m_ends[span + 1], part), Approach::Exactly, false);
            const Vec3 corner = ring.place(m_corners[3]);
            for (const Vec3& vector : {ring.centre, ring.right, corner})
                numbers.insert(numbers.end(), vector.begin(), vector.end());
        }
    });
    return numbers;
}

} // namespace camber
