#include "core/meshing/copies.h"

#include "core/ground/noise.h"

#include "core/meshing/side_line.h"
#include <cmath>

namespace camber {
namespace {

/// From -1 to 1.
double signedRandom(std::uint32_t key, int draw)
{
    return noise::hash(draw, 0, key) / 2147483647.5 - 1;
}

int variantFor(const RepeatJob& job, std::uint32_t key, std::size_t index)
{
    const std::size_t first =
        job.layout.posts && job.layout.mode == RepeatMode::Span && job.variants.size() > 1 ? 1 : 0;
    const std::size_t drawn =
        job.layout.choice == RepeatChoice::Random ? noise::hash(9, 0, key) : index;
    return static_cast<int>(first + drawn % (job.variants.size() - first));
}

/// Gives each copy the bits for its variation. Evening out the spacing slides copies along and
/// renumbers them, so they are counted from the nearest of a few control points. Those far from an
/// edit then keep their looks.
class VariationKeys {
public:
    explicit VariationKeys(const RepeatJob& job)
        : m_layout(job.layout), m_anchors{{job.course.from, -1}}
    {
        const int every = std::max(1, job.curve.pointCount() / 8);
        std::ranges::copy_if(job.course.pointsWithin(job.curve, job.baked),
                             std::back_inserter(m_anchors),
                             [every](const auto& point) { return point.second % every == 0; });
        m_anchors.emplace_back(job.course.to, -2);
    }

    /// Call it in rising order.
    std::uint32_t at(double offset, std::size_t index, std::uint32_t salt)
    {
        const std::uint32_t seed = 2 * static_cast<std::uint32_t>(m_layout.seed) + salt;
        if (m_layout.count > 0 || m_layout.atPoints)
            return noise::hash(static_cast<int>(index), 0, seed);
        while (m_nearest + 1 < m_anchors.size()
               && 2 * offset > m_anchors[m_nearest].first + m_anchors[m_nearest + 1].first)
            ++m_nearest;
        const auto& [start, point] = m_anchors[m_nearest];
        return noise::hash(static_cast<int>(std::lround((offset - start) / m_layout.spacing)),
                           point, seed);
    }

private:
    const RepeatLayout& m_layout;
    std::vector<std::pair<double, int>> m_anchors;
    std::size_t m_nearest = 0;
};

/// At a corner, it is half way round and out at the mitre.
CourseFrame stationFrame(const RepeatJob& job, double offset, bool mayBeCorner)
{
    CourseFrame frame =
        frameOn(job.baked, job.course, offset, mayBeCorner ? Approach::Leaving : Approach::Exactly);
    if (!mayBeCorner)
        return frame;
    const CourseFrame arriving = frameOn(job.baked, job.course, offset, Approach::Arriving);
    if (!job.course.isLoop && (offset <= job.course.from || offset >= job.course.to))
        return offset <= job.course.from ? frame : arriving;
    const Vec3 right = (frame.right + arriving.right).normalized();
    const Vec3 up = right.cross(frame.ahead() + arriving.ahead()).normalized();
    if (const double cosine = right.dot(frame.right); cosine > 0.25 && !up.isZero()) {
        frame.shift.x() /= cosine;
        frame.right = right;
        frame.up = up;
    }
    return frame;
}

Mat3 copyBasis(const RepeatJob& job, const CourseFrame& frame)
{
    const double sign = job.turnedRound ? -1 : 1;
    Mat3 basis = Mat3::Identity();
    if (!job.flat)
        basis << sign * frame.right, frame.up, -sign * frame.ahead();
    else if (job.layout.alignment != RepeatAlignment::Upright || job.layout.joinsUp())
        basis << sign * frame.ahead(), sign * frame.right, Vec3::UnitZ();
    return basis;
}

Vec3 droppedPlace(const RepeatJob& job, const Vec3& place)
{
    if (job.layout.alignment != RepeatAlignment::Ground || job.layout.mode == RepeatMode::Pillar)
        return place;
    const Vec3 lift = job.course.up * job.course.shift.y();
    return job.drop(place - lift).value_or(place - lift) + lift;
}

/// Stretches a variant so that its two ends are at two stations. An upright one is sheared, so that
/// its ends stay upright on a slope.
PlacedCopy spanBetween(const RepeatJob& job, const CourseFrame& from, const CourseFrame& to,
                       int variant)
{
    const Vec3 start = droppedPlace(job, from.origin());
    const Vec3 chord = droppedPlace(job, to.origin()) - start;
    CourseFrame middle = from;
    if (const Vec3 right = chord.cross(from.up + to.up); !right.isZero(0)) {
        middle.right = right.normalized();
        middle.up = job.course.banked ? Vec3(middle.right.cross(chord).normalized()) : from.up;
    }
    const int axis = job.flat ? 0 : 2;
    const Box& box = job.variants[variant];
    const double length = box.isEmpty() || box.sizes()[axis] <= 0 ? 1 : box.sizes()[axis];
    PlacedCopy copy{.variant = variant};
    copy.toNode.linear() = copyBasis(job, middle);
    const Vec3 stretched = chord / length * (job.flat == job.turnedRound ? -1 : 1);
    copy.toNode.linear().col(axis) = stretched;
    copy.toNode.translation() =
        start + chord / 2 - stretched * (box.isEmpty() ? 0 : box.center()[axis]);
    return copy;
}

/// Stretches a copy from the ground up to where it was. False if there is no room for it.
bool standOnGround(const RepeatJob& job, PlacedCopy& copy)
{
    const Vec3& up = job.course.up;
    const Vec3 top = copy.toNode.translation();
    const Vec3 foot = job.drop(top).value_or(top - up * top.dot(up));
    const Box& box = job.variants[copy.variant];
    const double height = (top - foot).dot(up);
    if (box.isEmpty() || !(box.sizes().y() > 0) || height < box.sizes().x()
        || job.baked.sampleUpVector(copy.offset).dot(up) < 0.2)
        return false;
    // A little into the ground, so that it does not stand on one corner on a slope.
    const double scale = (height + box.sizes().x()) / box.sizes().y();
    copy.toNode.linear().col(1) = up * scale;
    copy.toNode.translation() = top - up * (scale * box.max().y());
    return true;
}

/// The offsets at which copies stand or, if they join up, start and end. Nothing if too many.
std::optional<std::vector<double>> centreLineOffsets(const RepeatJob& job)
{
    const RepeatLayout& layout = job.layout;
    const Course& course = job.course;
    // Stretches that are each divided evenly. Pieces that join up must end at corners.
    std::vector<double> ends{course.from};
    for (const auto& [offset, index] : layout.atPoints || (layout.joinsUp() && layout.count == 0)
                                           ? course.pointsWithin(job.curve, job.baked)
                                           : std::vector<std::pair<double, int>>()) {
        const auto tangent = [&, at = offset](Approach approach) {
            return frameOn(job.baked, course, at, approach).tangent;
        };
        if (layout.atPoints
            || tangent(Approach::Arriving).dot(tangent(Approach::Leaving)) < std::cos(radians(10)))
            ends.push_back(offset);
    }
    ends.push_back(course.to);

    const bool hasBothEnds = !layout.joinsUp() && !course.isLoop;
    if (!layout.atPoints && layout.count == 1 && hasBothEnds)
        return std::vector{(course.from + course.to) / 2};
    std::vector<double> stations{course.from};
    for (std::size_t i = 1; i < ends.size(); ++i) {
        const double steps =
            layout.atPoints ? 1
            : layout.count > 0
                ? layout.count - (hasBothEnds ? 1 : 0)
                : std::max(1.0, std::round((ends[i] - ends[i - 1]) / layout.spacing));
        if (steps + double(stations.size()) > double(job.mostCopies + (hasBothEnds ? 0 : 1)))
            return std::nullopt;
        for (int step = 1; step <= steps; ++step)
            stations.push_back(std::lerp(ends[i - 1], ends[i], step / steps));
    }
    if (course.isLoop && !layout.joinsUp())
        stations.pop_back();
    // An end of a stretch need not be a control point.
    if (layout.atPoints && !layout.joinsUp()) {
        std::erase_if(stations, [&](double offset) {
            const double at = job.baked.parameterAtOffset(job.baked.wrapOffset(offset));
            return std::abs(at - std::round(at)) > 1e-3;
        });
    }
    return stations;
}

/// Pieces that join up are measured where they stand. Single copies go by the curve itself, so that
/// those on its two sides are opposite each other.
std::optional<std::vector<SideLine::Station>> repeatStations(const RepeatJob& job)
{
    const RepeatLayout& layout = job.layout;
    std::optional<SideLine> side;
    if (!layout.atPoints && (job.course.shift.x() != 0 || job.course.shiftByWidth != 0))
        side.emplace(job.curve, job.baked, job.course);
    if (side && layout.joinsUp() && layout.count == 0)
        return side->stations(layout.spacing, job.mostCopies);
    const std::optional<std::vector<double>> offsets = centreLineOffsets(job);
    if (!offsets)
        return std::nullopt;
    std::vector<SideLine::Station> stations;
    stations.reserve(offsets->size());
    for (const double offset : *offsets) {
        if (!side || layout.count > 0 || !side->skips(offset))
            stations.push_back({offset, offset});
    }
    return stations;
}

} // namespace

std::optional<PlacedCopy> variedCopy(const RepeatJob& job, const CourseFrame& frame,
                                     std::uint32_t key, std::size_t index)
{
    const RepeatLayout& layout = job.layout;
    Vec3 place = frame.origin();
    if (layout.offsetVariation > 0 && layout.mode != RepeatMode::Fill) {
        const double distance = layout.offsetVariation * std::sqrt((1 + signedRandom(key, 0)) / 2);
        const double angle = radians(180) * signedRandom(key, 1);
        place += distance * (frame.right * std::cos(angle) + frame.ahead() * std::sin(angle));
    }
    if (job.isClear && !job.isClear(place))
        return std::nullopt;
    PlacedCopy copy{.variant = variantFor(job, key, index)};
    Mat3 basis = copyBasis(job, frame) * (1 + layout.sizeVariation * signedRandom(key, 2));
    if (layout.turnVariation > 0)
        basis *= Eigen::AngleAxisd(layout.turnVariation * signedRandom(key, 3),
                                   Vec3::Unit(job.flat ? 2 : 1))
                     .toRotationMatrix();
    copy.toNode.linear() = basis;
    copy.toNode.translation() = droppedPlace(job, place);
    return copy;
}

std::optional<std::vector<PlacedCopy>> placeCopies(const RepeatJob& job)
{
    const auto stations = repeatStations(job);
    if (!stations)
        return std::nullopt;
    const RepeatLayout& layout = job.layout;
    VariationKeys keys(job);
    std::vector<PlacedCopy> copies;
    copies.reserve(stations->size());
    CourseFrame before{};
    for (std::size_t i = 0; i < stations->size(); ++i) {
        const auto& [arriving, offset, position] = (*stations)[i];
        const bool isEnd = i == 0 || i + 1 == stations->size();
        CourseFrame frame = stationFrame(job, offset, layout.joinsUp() || layout.atPoints || isEnd);
        if (position)
            frame.centre += *position - frame.origin();
        const std::uint32_t key = keys.at(offset, i, job.turnedRound ? 1 : 0);
        if (!layout.joinsUp()) {
            std::optional<PlacedCopy> copy = variedCopy(job, frame, key, i);
            if (copy)
                copy->offset = offset;
            if (copy && (layout.mode != RepeatMode::Pillar || standOnGround(job, *copy)))
                copies.push_back(*copy);
            continue;
        }
        if (i > 0) {
            copies.push_back(spanBetween(job, before, frame, variantFor(job, key, i - 1)));
            copies.back().offset = (*stations)[i - 1].leaving;
            copies.back().end = arriving;
        }
        if (layout.posts && layout.mode == RepeatMode::Span
            && !(job.course.isLoop && i + 1 == stations->size())) {
            PlacedCopy& post = copies.emplace_back(PlacedCopy{.offset = offset});
            post.toNode.linear() = copyBasis(job, frame);
            post.toNode.translation() = droppedPlace(job, frame.origin());
        }
        before = frame;
    }
    return std::ssize(copies) > job.mostCopies ? std::nullopt : std::optional(std::move(copies));
}

} // namespace camber
