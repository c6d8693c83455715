#include "core/formats/levels/godot/mapping/curves.h"

#include "core/base/input_limits.h"
#include "core/formats/levels/godot/mapping/placement.h"
#include "core/formats/levels/godot/mapping/splits.h"
#include "core/scene/scene_limits.h"

#include <camber/baked_curve.h>

#include <algorithm>
#include <cmath>

namespace camber::godot {
namespace {

bool samePoint(const CurvePoint3D& a, const CurvePoint3D& b)
{
    return sameVector(a.position, b.position) && sameVector(a.in, b.in) && sameVector(a.out, b.out);
}

void transformPoint(CurvePoint3D& point, const Transform& transform)
{
    point.position = tidied(transform * point.position);
    point.in = tidied(transform.linear() * point.in);
    point.out = tidied(transform.linear() * point.out);
}

/// One of the lists in `_data`, which may be absent.
Result<std::vector<double>> readList(const TextResource& file, std::string_view list,
                                     std::string_view key)
{
    std::optional<std::vector<double>> numbers =
        list.empty() ? std::vector<double>() : toNumbers(list);
    const auto inRange = [](double number) { return std::abs(number) <= limits::coordinate; };
    if (numbers && std::ranges::all_of(*numbers, inRange))
        return std::move(*numbers);
    return file.errorAt(
        list, {CAMBER_TR("Godot", "A curve's \"%1\" must be a list of numbers within ±%2."), key,
               limits::coordinate});
}

Result<> readPointsOf(Field data, int dimension, const Transform& residual, Curve3D& curve)
{
    const TextResource& file = *data.section->file;
    const std::size_t stride = 3 * static_cast<std::size_t>(dimension);
    const auto [points, tiltList] = membersOf(data.value, "points", "tilts");
    if (points.empty())
        return file.errorAt(data.value, CAMBER_TR("Godot", "The curve's data has no \"points\"."));
    if (static_cast<std::size_t>(std::ranges::count(points, ',')) / stride > limits::points)
        return file.errorAt(points, tooManyPoints());
    CAMBER_TRY_SET(const std::vector<double> numbers, readList(file, points, "points"));
    CAMBER_TRY_SET(const std::vector<double> tilts, readList(file, tiltList, "tilts"));
    const std::size_t count = numbers.size() / stride;
    if (numbers.size() % stride != 0) {
        return file.errorAt(data.value, {CAMBER_TR("Godot", "A point takes %1 numbers, but the "
                                                            "curve has %2."),
                                         stride, numbers.size()});
    }
    if (!tilts.empty() && tilts.size() != count) {
        return file.errorAt(
            data.value,
            {CAMBER_TR("Godot", "The curve has %1 points but %2 tilts."), count, tilts.size()});
    }
    const bool skewed = !isIdentity(residual);
    for (std::size_t i = 0; i < count; ++i) {
        const auto vectorAt = [&](int part) {
            const double* first = &numbers[i * stride + part * dimension];
            return Vec3(first[0], first[1], dimension == 3 ? first[2] : 0);
        };
        CurvePoint3D point{.position = vectorAt(2), .in = vectorAt(0), .out = vectorAt(1)};
        point.tilt = tilts.empty() || dimension == 2 ? 0 : tilts[i];
        if (skewed)
            transformPoint(point, residual);
        point.mode = suggestedMode(point);
        if (!curve.addPoint(point)) {
            return file.errorAt(data.value, {CAMBER_TR("Scene", "Coordinates must lie within ±%1."),
                                             limits::coordinate});
        }
    }
    return {};
}

/// For each point of `now`, the point of `old` that it was, or -1.
std::vector<int> matchPoints(const Curve3D& old, const Curve3D& now)
{
    constexpr int furthestSearch = 200;
    const int count = now.pointCount();
    std::vector<int> was(count, -1);
    std::vector<bool> taken(old.pointCount());
    for (int i = 0, expected = 0; i < count; ++i) {
        for (int step = 0; step < 2 * furthestSearch && was[i] < 0; ++step) {
            const int j = expected + (step % 2 == 0 ? step / 2 : -(step + 1) / 2);
            if (j >= 0 && j < old.pointCount() && !taken[j]
                && sameVector(old.point(j).position, now.point(i).position)) {
                was[i] = j;
                taken[j] = true;
            }
        }
        expected = was[i] < 0 ? std::min(expected + 1, old.pointCount()) : was[i] + 1;
    }
    // As many unknown points as are missing between two known ones have only been moved.
    for (int start = 0, end = 0; start < count; start = end + 1) {
        for (end = start; end < count && was[end] < 0;)
            ++end;
        const int first = start == 0 ? 0 : was[start - 1] + 1;
        const int last = end == count ? old.pointCount() : was[end];
        for (int i = start; i < end && last - first == end - start; ++i)
            was[i] = taken[first + i - start] ? -1 : first + i - start;
    }
    return was;
}

void carryMarkers(const Curve3D& old, const std::vector<int>& was, Curve3D& now)
{
    std::vector<int> becomes(old.pointCount(), -1);
    for (int i = 0; i < now.pointCount(); ++i) {
        if (was[i] >= 0)
            becomes[was[i]] = i;
    }
    std::optional<BakedCurve3D> baked;
    for (Marker marker : old.markers()) {
        const int segment = static_cast<int>(std::min<double>(marker.at, old.segmentCount()));
        const int from = becomes[segment % old.pointCount()];
        const int to = becomes[(segment + 1) % old.pointCount()];
        if (from >= 0 && (marker.at == segment || to == (from + 1) % now.pointCount())) {
            if (from != segment % old.pointCount() || now.pointCount() != old.pointCount())
                marker.at += (from == 0 && segment > 0 ? now.segmentCount() : from) - segment;
        } else if (old.segmentCount() > 0 && now.segmentCount() > 0) {
            if (!baked)
                baked.emplace(now);
            const Vec3 place = old.sample(segment, marker.at - segment);
            marker.at = baked->parameterAtOffset(baked->closestOffset(place));
        }
        now.addMarker(marker);
    }
}

} // namespace

double defaultInterval(int dimension)
{
    return dimension == 3 ? 0.2 : 5;
}

bool sameVector(const Vec3& a, const Vec3& b)
{
    return sameWhenSaved(a.x(), b.x()) && sameWhenSaved(a.y(), b.y())
           && sameWhenSaved(a.z(), b.z());
}

HandleMode suggestedMode(const CurvePoint3D& point)
{
    const double lengths = point.in.norm() * point.out.norm();
    if (lengths == 0 || point.in.dot(point.out) > 0
        || point.in.cross(point.out).norm() > 1e-4 * lengths)
        return HandleMode::Free;
    return sameVector(point.in, -point.out) ? HandleMode::Mirrored : HandleMode::Aligned;
}

Result<Curve3D> readCurve(const Section* resource, int dimension, const Transform& residual,
                          Project& project)
{
    Fields fields(resource ? std::vector{resource} : std::vector<const Section*>());
    Curve3D curve;
    const double interval = fields.number("bake_interval", 0);
    curve.setBakeInterval(interval < limits::smallestInterval ? defaultInterval(dimension)
                                                              : interval);
    curve.setClosed(dimension == 3 && fields.flag("closed", false));
    curve.setUpVectorEnabled(dimension == 3 && fields.flag("up_vector_enabled", true));
    if (const Field data = fields.find("_data"))
        CAMBER_TRY(readPointsOf(data, dimension, residual, curve));
    if (const double count = fields.number("point_count", curve.pointCount());
        count != curve.pointCount()) {
        project.warn(*resource, {CAMBER_TR("Godot", "The curve's point_count is %1, but its data "
                                                    "holds %2 points, which were read."),
                                 count, curve.pointCount()});
    }
    if (fields.error())
        return *fields.error();
    return curve;
}

bool repeatsFirstPoint(int dimension, Dialect dialect)
{
    return dimension == 2 || !dialect.closesCurves;
}

std::vector<CurvePoint3D> pointsForGodot(const Curve3D& curve, std::span<const int> pieces,
                                         const Transform& residual, bool repeatFirst)
{
    std::vector<CurvePoint3D> points = splitPoints(curve, pieces);
    if (!isIdentity(residual)) {
        const Transform toGodot = inverseOf(residual);
        for (CurvePoint3D& point : points)
            transformPoint(point, toGodot);
    }
    if (curve.closed() && points.size() > 1 && repeatFirst)
        points.push_back(points.front());
    return points;
}

HeldResource curveResource(const Curve3D& curve, int dimension, const Transform& residual,
                           Dialect dialect)
{
    std::vector<double> numbers;
    std::vector<double> tilts;
    const std::vector<int> pieces =
        dialect.godot3 ? std::vector<int>() : pieceCounts(curve, dimension);
    for (const CurvePoint3D& point :
         pointsForGodot(curve, pieces, residual, repeatsFirstPoint(dimension, dialect))) {
        for (const Vec3* vector : {&point.in, &point.out, &point.position})
            numbers.insert(numbers.end(), vector->data(), vector->data() + dimension);
        tilts.push_back(point.tilt);
    }
    const std::string digit = std::to_string(dimension);
    std::string data =
        "{\n\"points\": "
        + dialect.list(dialect.name("Packed", "Pool") + "Vector" + digit + "Array", numbers);
    if (dimension == 3) {
        data += ",\n\"tilts\": "
                + dialect.list(dialect.name("PackedFloat32Array", "PoolRealArray"), tilts);
    }

    Settings settings;
    if (dimension == 3 && !dialect.godot3)
        settings.push_back({"closed", boolText(curve.closed() && dialect.closesCurves), "false"});
    settings.push_back(
        {"bake_interval", realText(curve.bakeInterval()), realText(defaultInterval(dimension))});
    settings.push_back({"_data", tilts.empty() ? "" : data + "\n}", ""});
    if (!dialect.godot3)
        settings.push_back({"point_count", std::to_string(tilts.size()), "0"});
    if (dimension == 3)
        settings.push_back({"up_vector_enabled", boolText(curve.upVectorEnabled()), "true"});
    return {"curve", "Curve" + digit + 'D', std::move(settings)};
}

void closeAgain(Curve3D& curve)
{
    const int last = curve.pointCount() - 1;
    if (curve.closed() || last < 2
        || !sameVector(curve.point(0).position, curve.point(last).position)
        || !sameWhenSaved(curve.point(0).tilt, curve.point(last).tilt))
        return;
    CurvePoint3D first = curve.point(0);
    first.in = curve.point(last).in;
    first.mode = suggestedMode(first);
    curve.removePoint(last);
    curve.setPoint(0, first);
    curve.setClosed(true);
}

bool sameShape(const Curve3D& a, const Curve3D& b)
{
    bool same = a.pointCount() == b.pointCount() && a.closed() == b.closed();
    for (int i = 0; same && i < a.pointCount(); ++i)
        same = samePoint(a.point(i), b.point(i));
    return same;
}

bool adoptShape(Path& restored, Curve3D shape)
{
    const Curve3D& old = restored.curve;
    if (old.closed() && shape.pointCount() < 2)
        shape.setClosed(true);
    else if (old.closed())
        closeAgain(shape);
    if (old.segmentCount() > 0 && shape.pointCount() > 2 && !sameShape(old, shape))
        joinPieces(shape, old, matchPoints(old, shape));
    shape.setSeamTwist(old.seamTwist());
    shape.setTiltInterpolation(old.tiltInterpolation());

    const int count = shape.pointCount();
    const bool edited = old.pointCount() > 0 && !sameShape(old, shape);
    const std::vector<int> was = matchPoints(old, shape);
    const auto untouched = [&](int index) {
        const int i = shape.closed() ? (index + count) % count : std::clamp(index, 0, count - 1);
        return was[i] >= 0 && samePoint(old.point(was[i]), shape.point(i));
    };
    std::vector<OtherKeys> keys(restored.pointKeys.empty() ? 0 : count);
    for (int i = 0; i < count && old.pointCount() > 0; ++i) {
        CurvePoint3D point = shape.point(i);
        const CurvePoint3D& model = was[i] >= 0 ? old.point(was[i])
                                    : i > 0     ? shape.point(i - 1)
                                                : old.point(0);
        point.width = model.width;
        point.depth = model.depth;
        point.junction = was[i] >= 0 ? model.junction : 0;
        // An Auto point would undo what was done in Godot to its neighbours' segments.
        if (untouched(i)
            && (model.mode != HandleMode::Auto || (untouched(i - 1) && untouched(i + 1))))
            point.mode = model.mode;
        shape.setPoint(i, point);
        if (was[i] < 0)
            continue;
        for (const Channel& channel : old.channels())
            shape.setPointChannel(i, channel.name, old.pointChannel(was[i], channel.name));
        if (!keys.empty())
            keys[i] = restored.pointKeys[was[i]];
    }
    if (old.pointCount() > 0 && count > 0) {
        carryMarkers(old, was, shape);
    } else {
        for (const Marker& marker : old.markers())
            shape.addMarker(marker);
    }
    restored.curve = std::move(shape);
    restored.pointKeys = std::move(keys);
    return edited;
}

} // namespace camber::godot
