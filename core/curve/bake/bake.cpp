#include "core/curve/bake/bake.h"

#include "core/curve/bake/moving_frame.h"
#include "core/curve/math/transport.h"
#include "core/curve/math/trig.h"

#include <numeric>

namespace camber::detail {
namespace {

void forget(Knot& knot)
{
    knot.tilt = std::numeric_limits<double>::quiet_NaN(); // No curve can hold this.
}

template <class Item>
void spliceAt(std::vector<Item>& items, int index, int added, const Item& item = {})
{
    const auto place = items.begin() + index;
    if (added > 0)
        items.insert(place, added, item);
    else
        items.erase(place, place - added);
}

void noteAllChanged(Bake& bake)
{
    bake.changed.resize(bake.knots.size());
    std::iota(bake.changed.begin(), bake.changed.end(), 0);
}

void boxSegment(Bake& bake, int index)
{
    const Cubic& cubic = bake.segments[index].cubic;
    Triple low = {infinity, infinity, infinity};
    Triple high = -low;
    if (cubic.size > 0) {
        for (const Triple& corner :
             {cubic.start, cubic.start + cubic.legs[0], cubic.end - cubic.legs[2], cubic.end}) {
            low = {std::min(low.x, corner.x), std::min(low.y, corner.y), std::min(low.z, corner.z)};
            high = {std::max(high.x, corner.x), std::max(high.y, corner.y),
                    std::max(high.z, corner.z)};
        }
    }
    bake.tree.setLeaf(index, low, high);
}

void measureSegment(Bake& bake, int index)
{
    const Knot& from = bake.knots[index];
    const Knot& to = bake.endKnot(index);
    const Knot bare = {.position = from.position};
    Segment& segment = bake.segments[index];
    segment.cubic = &from == &to ? Cubic(bare, bare) : Cubic(from, to);
    segment.tilt = from.tilt;
    segment.tiltChange = to.tilt - from.tilt;
    segment.easesTilt =
        segment.tiltChange != 0 && (segment.cubic.straight || bake.settings.smoothTilt);

    const Cubic& cubic = segment.cubic;
    segment.bow = std::max(norm(cubic.acceleration(0)), norm(cubic.acceleration(1))) / 8;
    Contribution& contribution = bake.contributions[index];
    contribution.length = cubic.size > 0 ? arcLength(cubic, 0, 1) : 0;
    contribution.leans = cubic.size > 0 && anyHeading(cubic).has_value();
    boxSegment(bake, index);
}

void sumOffsets(Bake& bake)
{
    const int count = bake.knotCount();
    double offset = bake.offsets[bake.changed.front()];
    for (int i = bake.changed.front(); i < count; ++i) {
        offset += bake.contributions[i].length;
        bake.offsets[i + 1] = offset;
    }
    bake.length = offset;

    bake.firstLive = 0;
    bake.lastLive = bake.length > 0 ? count - 1 : 0;
    while (bake.contributions[bake.lastLive].length == 0 && bake.lastLive > 0)
        --bake.lastLive;
    while (bake.contributions[bake.firstLive].length == 0 && bake.firstLive < bake.lastLive)
        ++bake.firstLive;
}

void fillBuckets(Bake& bake)
{
    // Two for each segment leave few with more than one start, and a spare covers the very end.
    const std::size_t shares = 2 * bake.knots.size();
    bake.ticksPerUnit =
        bake.length > 0 ? static_cast<double>(shares * ticksPerBucket) / bake.length : 0;
    bake.buckets.assign(shares + 1, 0);
    std::uint64_t* const buckets = bake.buckets.data();
    for (int i = 1, last = bake.lastLive; i <= last; ++i) {
        const std::uint64_t ticks = bake.ticksAt(bake.offsets[i]);
        buckets[ticks / ticksPerBucket] = i * ticksPerBucket - ticks % ticksPerBucket;
    }
    // A share in which none starts is all in the last one that did.
    std::uint64_t latest = 0;
    for (std::uint64_t& bucket : bake.buckets) {
        const std::uint64_t own = bucket;
        bucket = std::max(own, latest);
        latest = std::max(latest, (own + ticksPerBucket - 1) / ticksPerBucket * ticksPerBucket);
    }
}

double intervalToUse(const Bake& bake)
{
    const double asked = bake.settings.interval;
    if (bake.length / asked + bake.knotCount() < sampleLimit)
        return asked;
    double samples = 1;
    int live = 0;
    for (const Contribution& contribution : bake.contributions) {
        samples += piecesFor(contribution.length, asked);
        live += contribution.length > 0 ? 1 : 0;
    }
    // Each segment may round up by one piece.
    return samples <= sampleLimit
               ? asked
               : std::max(asked, bake.length / std::max(1, sampleLimit - 1 - live));
}

/// Tying cells to pieces keeps memory in step with the sample count.
int mostCells(const Segment& segment)
{
    return segment.cubic.straight || segment.pieces() == 0 ? std::min(segment.pieces(), 1)
                                                           : std::max(segment.pieces(), 4);
}

void divideSegment(Bake& bake, int index)
{
    Segment& segment = bake.segments[index];
    Contribution& contribution = bake.contributions[index];
    const double length = contribution.length;
    const auto pieces = static_cast<int>(piecesFor(length, bake.interval));
    segment.samples.gaps = contribution.pieces = pieces;
    segment.step = pieces > 0 ? length / pieces : 0;
    segment.stations.gaps = pieces > 0 ? cellsNeeded(segment.cubic, length, mostCells(segment)) : 0;
}

/// Moves the changed segments that have outgrown their runs to the end of the pool, with room to
/// go on growing, as they do in a drag. False if the pool is full.
template <class Item>
bool findRoom(Bake& bake, Pool<Item>& pool, Run Segment::* member)
{
    for (const int index : bake.changed) {
        Run& run = bake.segments[index].*member;
        const int free = static_cast<int>(pool.items.size()) - pool.used;
        if (run.size() <= run.room)
            continue;
        if (run.size() > free)
            return false;
        run.first = pool.used;
        run.room = std::min(free, run.size() + run.size() / 4);
        pool.used += run.room;
    }
    return true;
}

/// Deals the whole pool out afresh, so every segment must then be sampled again.
template <class Item>
void repack(Bake& bake, Pool<Item>& pool, Run Segment::* member)
{
    pool.used = 0;
    for (Segment& segment : bake.segments) {
        Run& run = segment.*member;
        run.first = pool.used;
        run.room = run.size();
        pool.used += run.room;
    }
}

/// Makes `items` hold `needed` and some to spare, forgetting what they were. Memory for `most` is
/// set aside, but not touched until it is needed.
template <class Item>
void provide(std::vector<Item>& items, std::size_t needed, std::size_t most)
{
    if (most > items.capacity()) {
        items = std::vector<Item>();
        items.reserve(most + most / 8);
    }
    items.resize(std::max(items.size(), std::min(items.capacity(), needed + needed / 8)));
}

void makeRoom(Bake& bake)
{
    if (bake.changed.size() < bake.segments.size()
        && findRoom(bake, bake.samples, &Segment::samples)
        && findRoom(bake, bake.stations, &Segment::stations))
        return;
    repack(bake, bake.samples, &Segment::samples);
    repack(bake, bake.stations, &Segment::stations);

    // Bending a curve further, without lengthening it, takes more stations but must not allocate.
    std::size_t mostStations = 0;
    for (const Segment& segment : bake.segments)
        mostStations += mostCells(segment) + 1;
    provide(bake.samples.items, bake.samples.used, bake.samples.used);
    provide(bake.stations.items, bake.stations.used, mostStations);
    if (bake.settings.upVectors)
        bake.ups.reserve(bake.stations.items.capacity());
    bake.ups.resize(bake.settings.upVectors ? bake.stations.items.size() : 0);
    noteAllChanged(bake);
}

void sampleSegment(Bake& bake, int index)
{
    const Segment& segment = bake.segments[index];
    if (segment.cells() == 0)
        return;
    const auto part = [](auto& items, const Run& run) {
        return std::span(items).subspan(run.first, run.size());
    };
    const double length = bake.contributions[index].length;
    bake.cellIndexes[index] = {segment.cells() / length, segment.stations.first,
                               segment.cells() - 1};
    bakeSegment(segment.cubic, length, part(bake.samples.items, segment.samples),
                part(bake.stations.items, segment.stations),
                bake.settings.upVectors ? part(bake.ups, segment.stations)
                                        : std::span<UpStation>());
}

/// Sets the `roll` and `flips` of `joint` from the corner between two segments that have length.
void join(const Bake& bake, const Segment& before, const Segment& after, Contribution& joint)
{
    const UpStation& last = bake.ups[before.stations.first + before.cells()];
    const Triple tangent = after.cubic.tangent(0);
    const CarriedUp arriving = carryAcross({last.up, last.hand}, before.cubic.tangent(1), tangent);
    const Triple& own = bake.ups[after.stations.first].up;
    joint.roll = arcTangent(dot(cross(tangent, own), arriving.up), dot(own, arriving.up));
    joint.flips = arriving.hand < 0;
}

/// Redoes the corners on both sides of each changed segment, passing over those of no length.
void joinChanged(Bake& bake)
{
    int index = -1;  // The last segment that is done.
    int before = -1; // The last one up to there that has length.
    for (const int changed : bake.changed) {
        for (int i = changed - 1; i > index; --i) {
            if (bake.segments[i].cells() > 0) {
                before = i;
                break;
            }
        }
        index = std::max(index, changed - 1);
        while (before <= changed && index + 1 < bake.knotCount()) {
            Contribution& joint = bake.contributions[++index];
            joint.roll = 0;
            joint.flips = false;
            if (joint.pieces == 0)
                continue;
            if (before >= 0 && bake.settings.upVectors)
                join(bake, bake.segments[before], bake.segments[index], joint);
            before = index;
        }
    }
}

void sumTotals(Bake& bake)
{
    const int first = bake.changed.front();
    Totals sum;
    if (first > 0) {
        sum = bake.totals[first - 1];
        sum.pieces = bake.totals[first].pieces;
        sum.leaning = bake.totals[first].leaning;
    }
    const int count = bake.knotCount();
    for (int i = first; i < count; ++i) {
        const Contribution& contribution = bake.contributions[i];
        if (contribution.flips) [[unlikely]]
            sum.hand = -sum.hand;
        sum.roll += sum.hand * contribution.roll;
        bake.totals[i] = sum;
        sum.pieces += contribution.pieces;
        sum.leaning += static_cast<int>(contribution.leans);
    }
    bake.totals[count] = sum;
}

double seamTwistRate(const Bake& bake)
{
    const BakeSettings& settings = bake.settings;
    if (!settings.closed || !settings.upVectors || !settings.spreadsTwist || bake.length == 0)
        return 0;
    Contribution seam;
    join(bake, bake.segments[bake.lastLive], bake.segments[bake.firstLive], seam);
    const Totals& end = bake.totals.back();
    const SineCosine twist = sineCosine(end.roll + (seam.flips ? -end.hand : end.hand) * seam.roll);
    return -arcTangent(twist.sine, twist.cosine) / bake.length;
}

} // namespace

void realign(Bake& bake, int count, int unchanged, const BakeSettings& settings)
{
    if (const int added = count - bake.knotCount(); added != 0) {
        Knot unknown;
        forget(unknown);
        spliceAt(bake.knots, unchanged, added, unknown);
        spliceAt(bake.segments, unchanged, added);
        spliceAt(bake.cellIndexes, unchanged, added);
        spliceAt(bake.contributions, unchanged, added);
        forget(bake.knots[unchanged % count]);
        bake.offsets.resize(count + 1);
        bake.totals.resize(count + 1);
        bake.tree.reset(count);
        for (int i = 0; i < count; ++i)
            boxSegment(bake, i);
        bake.tree.refit(0, count - 1);
    }
    bake.changed.reserve(count + 1);

    if (settings.upVectors != bake.settings.upVectors
        || settings.smoothTilt != bake.settings.smoothTilt)
        std::for_each(bake.knots.begin(), bake.knots.end(), forget);
    else if (settings != bake.settings)
        forget(bake.knots.front());
    bake.settings = settings;
}

void replaceKnot(Bake& bake, int index, const Knot& knot)
{
    bake.knots[index] = knot;
    if (index > 0 && (bake.changed.empty() || bake.changed.back() != index - 1))
        bake.changed.push_back(index - 1);
    bake.changed.push_back(index);
}

void rebake(Bake& bake)
{
    std::vector<int>& changed = bake.changed;
    if (changed.empty())
        return;
    // The last segment may end at the first knot.
    if (const int last = bake.knotCount() - 1; changed.front() == 0 && changed.back() != last)
        changed.push_back(last);

    for (const int index : changed)
        measureSegment(bake, index);
    bake.tree.refit(changed.front(), changed.back());
    bake.extent = bake.tree.largestCoordinate();
    sumOffsets(bake);
    fillBuckets(bake);

    if (const double interval = intervalToUse(bake); interval != bake.interval) {
        bake.interval = interval;
        noteAllChanged(bake);
    }
    for (const int index : changed)
        divideSegment(bake, index);
    makeRoom(bake);
    for (const int index : changed)
        sampleSegment(bake, index);

    joinChanged(bake);
    sumTotals(bake);
    bake.twistRate = seamTwistRate(bake);
    changed.clear();
}

} // namespace camber::detail
