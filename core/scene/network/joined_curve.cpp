#include "core/scene/network/joined_curve.h"

#include "core/curve/api/bridge.h"
#include "core/curve/math/trig.h"
#include "core/scene/references.h"
#include "core/scene/values/conventions.h"

namespace camber {
namespace {

using detail::toTriple;
using detail::toVec;
using detail::Triple;

/// The handle that leads from `from` towards `to`, of the part of a segment between those two
/// parameters.
Vec3 handleOfPart(const Curve3D& curve, int segment, double from, double to)
{
    const CurvePoint3D& start = curve.point(segment);
    const CurvePoint3D& end = curve.point((segment + 1) % curve.pointCount());
    const Triple middle =
        toTriple(end.position) + toTriple(end.in) - toTriple(start.position) - toTriple(start.out);
    const double rest = 1 - from;
    return toVec<Vec3>((toTriple(start.out) * (rest * rest) + middle * (2 * rest * from)
                        - toTriple(end.in) * (from * from))
                       * (to - from));
}

/// The speed limit just after an offset, or with `before` just before it. 0 is none.
double limitAt(const Curve3D& curve, const BakedCurve3D& baked, double offset, bool before)
{
    double limit = 0;
    double nearest = HUGE_VAL;
    for (int i = 0; i < std::ssize(curve.markers()); ++i) {
        double behind = offset - baked.markerOffset(i);
        if (behind < 0 || (before && behind == 0))
            behind = curve.closed() ? behind + baked.length() : -1;
        if (curve.markers()[i].speed && behind >= 0 && behind <= nearest) {
            nearest = behind;
            limit = *curve.markers()[i].speed;
        }
    }
    return limit;
}

class LegJoiner {
public:
    LegJoiner(const Scene& scene, const PlacedScene& placed, const Node& owner)
        : m_scene(scene), m_placed(placed), m_owner(owner),
          m_toWorld(restingToWorld(scene, owner.id))
    {
        m_joined.curve = owner.as<Path>()->curve;
        m_joined.curve.clearPoints();
    }

    JoinedCurve join(std::span<const Leg> legs, bool closed)
    {
        std::vector<Corner> corners(legs.size() + 1);
        for (std::size_t i = closed ? 0 : 1; i < legs.size(); ++i)
            corners[i] = cornerBetween(legs[(i + legs.size() - 1) % legs.size()], legs[i]);
        corners.back() = corners.front();
        if (closed && !legs.empty()) {
            const Leg& last = legs.back();
            m_limit = limitAt(m_placed.curve(last.path), m_placed.baked(last.path), last.to,
                              last.to >= last.from);
        }
        const double limit = m_limit;
        for (std::size_t i = 0; i < legs.size(); ++i)
            addLeg(legs[i], corners[i], corners[i + 1]);
        // One that holds all the way round has had no place to start.
        if (limit > 0 && std::ranges::none_of(m_markers, [](const Marker& marker) {
                return marker.speed.has_value();
            }))
            startLimit(0, limit);
        Curve3D& curve = m_joined.curve;
        closed = closed && m_points.size() > 1;
        if (closed && corners.front().cut == 0) {
            m_points.front().in = m_points.back().in;
            m_points.pop_back();
        }
        for (const CurvePoint3D& point : m_points)
            curve.addPoint(point);
        curve.setClosed(closed);
        for (const auto& [name, value] : m_values)
            curve.setPointChannel(value.point, *name, value.value);
        for (Marker& marker : m_markers) {
            marker.at += marker.at < 0 ? curve.pointCount() : 0;
            curve.addMarker(marker);
        }
        if (curve.upVectorEnabled())
            matchUpVectors();
        return std::move(m_joined);
    }

private:
    /// How much a rounded corner takes of each leg, and the length of the handles that bridge it.
    struct Corner {
        double cut = 0;
        double handle = 0;
    };

    [[nodiscard]] Transform spaceOf(NodeId path) const
    {
        Transform toOwner = Transform::Identity();
        if (path == m_owner.id)
            return toOwner;
        Transform own = m_toWorld;
        const Transform other = restingToWorld(m_scene, path);
        toOwner.translation() = placeWithin(own, other.translation()).value_or(Vec3::Zero());
        own.translation().setZero();
        for (int axis = 0; axis < 3; ++axis)
            toOwner.linear().col(axis) =
                placeWithin(own, other.linear().col(axis)).value_or(Vec3::Zero());
        return toOwner;
    }

    /// The way that a leg runs at an offset. Its length is that of one of the path's units.
    [[nodiscard]] Triple pace(const Leg& leg, double offset) const
    {
        const double inside = offset + ((leg.from + leg.to) / 2 - offset) * 1e-7;
        return toTriple(turnedBy(spaceOf(leg.path), m_placed.baked(leg.path).sampleTangent(inside)))
               * (leg.to < leg.from ? -1 : 1);
    }

    /// Along one path, even across its seam.
    [[nodiscard]] bool goesOn(const Leg& before, const Leg& after) const
    {
        const BakedCurve3D& baked = m_placed.baked(before.path);
        return before.path == after.path
               && baked.wrapOffset(before.to) == baked.wrapOffset(after.from);
    }

    [[nodiscard]] Corner cornerBetween(const Leg& before, const Leg& after) const
    {
        const Triple in = pace(before, before.to);
        const Triple out = pace(after, after.from);
        const double cosine = dot(normalized(in), normalized(out));
        const double radius = m_owner.as<Path>()->junctionRadius;
        if (radius == 0 || !(std::abs(cosine) < 0.9999) || goesOn(before, after))
            return {};
        const double cut = std::min({radius * std::sqrt((1 - cosine) / (1 + cosine)), 2 * radius,
                                     0.45 * std::abs(before.to - before.from) * norm(in),
                                     0.45 * std::abs(after.to - after.from) * norm(out)});
        // The usual cubic for an arc.
        const double half = std::sqrt((1 + cosine) / 2);
        return {cut, cut * 4 / 3 * half / (1 + half)};
    }

    void addLeg(const Leg& whole, const Corner& start, const Corner& end)
    {
        const Curve3D& curve = m_placed.curve(whole.path);
        const BakedCurve3D& baked = m_placed.baked(whole.path);
        const Transform toOwner = spaceOf(whole.path);
        const double sign = whole.to < whole.from ? -1 : 1;
        const Leg leg{whole.path, whole.from + sign * start.cut / norm(pace(whole, whole.from)),
                      whole.to - sign * end.cut / norm(pace(whole, whole.to))};
        const auto parameterAt = [&](double offset) {
            const double at = baked.parameterAtOffset(offset);
            return std::abs(baked.offsetAtParameter(std::round(at)) - offset)
                           <= 1e-12 * baked.length()
                       ? std::round(at)
                       : at;
        };
        std::vector<double> knots{parameterAt(leg.from)};
        for (const double last = parameterAt(leg.to); knots.back() != last;)
            knots.push_back(last > knots.back() ? std::min(std::floor(knots.back()) + 1, last)
                                                : std::max(std::ceil(knots.back()) - 1, last));

        const bool merges = !m_points.empty() && start.cut == 0;
        const int first = static_cast<int>(m_points.size()) - (merges ? 1 : 0);
        for (std::size_t i = 0; i < knots.size(); ++i) {
            const double at = knots[i];
            const double offset = baked.offsetAtParameter(at);
            const auto towards = [&](double other) {
                const double segment = std::floor(std::min(at, other));
                return handleOfPart(curve, static_cast<int>(segment), at - segment,
                                    other - segment);
            };
            CurvePoint3D point =
                transformedPoint({curve.sample(static_cast<int>(at), at - std::floor(at)),
                                  i > 0 ? towards(knots[i - 1]) : Vec3::Zero(),
                                  i + 1 < knots.size() ? towards(knots[i + 1]) : Vec3::Zero(),
                                  sign * baked.sampleTilt(offset) + 0.0, baked.sampleWidth(offset),
                                  baked.sampleDepth(offset)},
                                 toOwner);
            if (i == 0 && start.cut > 0)
                point.in = toVec<Vec3>(normalized(pace(leg, leg.from)) * -start.handle);
            if (i + 1 == knots.size() && end.cut > 0)
                point.out = toVec<Vec3>(normalized(pace(leg, leg.to)) * end.handle);
            if (i == 0 && merges) {
                m_points.back().out = point.out;
            } else {
                m_points.push_back(point);
                m_ups.push_back(turnedBy(toOwner, baked.sampleUpVector(offset)));
            }
            for (const Channel& channel : curve.channels()) {
                if (i == 0 || i + 1 == knots.size()
                    || curve.pointChannel(static_cast<int>(at), channel.name))
                    m_values.push_back({&channel.name,
                                        {first + static_cast<int>(i),
                                         baked.sampleChannel(channel.name, offset).value_or(0)}});
            }
        }
        m_joined.pieces.push_back({leg, first, static_cast<int>(m_points.size()) - 1});
        addMarkers(whole, knots, start, end);
    }

    void addMarkers(const Leg& whole, std::span<const double> knots, const Corner& start,
                    const Corner& end)
    {
        const Curve3D& curve = m_placed.curve(whole.path);
        const BakedCurve3D& baked = m_placed.baked(whole.path);
        const JoinedCurve::Piece& piece = m_joined.pieces.back();
        const bool back = whole.to < whole.from;
        const double before = piece.firstPoint - (start.cut > 0 ? 0.5 : 0);
        if (const double limit = limitAt(curve, baked, whole.from, back); limit != m_limit)
            startLimit(before, limit);
        m_limit = limitAt(curve, baked, whole.to, !back);
        for (int index = 0; index < std::ssize(curve.markers()); ++index) {
            const double offset = baked.markerOffset(index);
            const double past = back ? whole.from - offset : offset - whole.from;
            // One on a junction belongs to the leg that arrives, unless that is of another path.
            const bool repeats = past == 0 && m_joined.pieces.size() > 1
                                 && (&piece - 1)->leg.path == whole.path
                                 && (&piece - 1)->leg.to == whole.from;
            if (past < 0 || past > std::abs(whole.to - whole.from) || repeats)
                continue;
            Marker marker = curve.markers()[index];
            const double at = std::min<double>(marker.at, curve.segmentCount());
            std::size_t next = 0;
            while (next < knots.size() && (back ? knots[next] > at : knots[next] < at))
                ++next;
            marker.at = next == knots.size() ? piece.lastPoint + (end.cut > 0 ? 0.5 : 0)
                        : next == 0          ? (at == knots[0] ? piece.firstPoint : before)
                                             : piece.firstPoint + double(next)
                                          - (knots[next] - at) / (knots[next] - knots[next - 1]);
            if (marker.speed)
                marker.speed = offset == whole.to
                                   ? std::nullopt
                                   : std::optional(limitAt(curve, baked, offset, back));
            placeAim(marker, whole.path);
            m_markers.push_back(std::move(marker));
            m_joined.markerSources.emplace_back(whole.path, index);
        }
    }

    void startLimit(double at, double limit)
    {
        m_markers.push_back({.name = "limit", .at = at, .speed = limit});
        m_joined.markerSources.emplace_back(NodeId::Root, -1);
    }

    void placeAim(Marker& marker, NodeId path) const
    {
        if (path != m_owner.id && !marker.lookAt.empty())
            marker.lookAt = absoluteReference(m_scene, path, marker.lookAt);
        if (path == m_owner.id || !marker.facing)
            return;
        const auto [sine, cosine] = detail::sineCosine(*marker.facing);
        const bool flat = m_owner.dimension() == 2;
        const Vec3 way =
            turnedBy(spaceOf(path), flat ? Vec3(cosine, sine, 0) : Vec3(sine, 0, cosine));
        marker.facing =
            flat ? detail::arcTangent(way.y(), way.x()) : detail::arcTangent(way.x(), way.z());
    }

    /// Up vectors are carried from the start of a curve, so the same lean takes another tilt on
    /// this one.
    void matchUpVectors()
    {
        Curve3D& curve = m_joined.curve;
        const BakedCurve3D baked(curve);
        double shift = 0;
        for (int i = 0; i < curve.pointCount(); ++i) {
            const Mat3 basis = baked.sampleWithRotation(baked.pointOffset(i)).basis;
            const Triple up = toTriple(m_ups[i]);
            const double turn = detail::arcTangent(dot(up, toTriple(Vec3(basis.col(0)))),
                                                   dot(up, toTriple(Vec3(basis.col(1)))));
            shift = turn + radians(360) * std::round((shift - turn) / radians(360));
            if (std::abs(shift) > 1e-9)
                curve.setPointTilt(i, curve.point(i).tilt + shift);
        }
    }

    const Scene& m_scene;
    const PlacedScene& m_placed;
    const Node& m_owner;
    Transform m_toWorld;
    JoinedCurve m_joined;
    std::vector<CurvePoint3D> m_points;
    std::vector<Vec3> m_ups; ///< Of each of those, as its own path has it.
    std::vector<std::pair<const std::string*, ChannelValue>> m_values;
    std::vector<Marker> m_markers;
    double m_limit = 0; ///< At the end of the last leg.
};

} // namespace

Vec3 turnedBy(Transform transform, const Vec3& vector)
{
    transform.translation().setZero();
    return placeInWorld(transform, vector);
}

CurvePoint3D transformedPoint(CurvePoint3D point, const Transform& transform)
{
    point.position = placeInWorld(transform, point.position);
    point.in = turnedBy(transform, point.in);
    point.out = turnedBy(transform, point.out);
    return point;
}

JoinedCurve joinLegs(const Scene& scene, const PlacedScene& placed, const Node& owner,
                     std::span<const Leg> legs, bool closed)
{
    return LegJoiner(scene, placed, owner).join(legs, closed);
}

} // namespace camber
