#include "core/curve/bake/bake.h"

#include "core/curve/bake/moving_frame.h"
#include "core/curve/math/transport.h"
#include "core/curve/math/trig.h"

#include "core/curve/bake/stamp.h"
#include "core/curve/math/lane_trig.h"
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

/// Lists and stamps the changed segments, and those after them up to the next that has length.
void noteJoined(Bake& bake)
{
    std::vector<int>& joined = bake.joined;
    joined.clear();
    for (const int changed : bake.changed) {
        int index = joined.empty() ? changed : std::max(changed, joined.back() + 1);
        const auto endsRun = [&](int i) { return i > changed && bake.contributions[i].length > 0; };
        for (; index < bake.knotCount() && !endsRun(index - 1); ++index)
            joined.push_back(index);
    }
    std::uint64_t stamp = newStamps(joined.size());
    for (const int index : joined)
        bake.blockStamps[index / blockSize] = bake.segmentStamps[index] = stamp++;
}

void sumOffsets(Bake& bake)
{
    const int count = bake.knotCount();
    bake.offsets.update(count, bake.changed, [&](int i) { return bake.contributions[i].length; });
    bake.length = bake.offsets.whole();
    bake.finder.update(bake.offsets, count, bake.changed);

    bake.firstLive = 0;
    bake.lastLive = bake.length > 0 ? count - 1 : 0;
    while (bake.contributions[bake.lastLive].length == 0 && bake.lastLive > 0)
        --bake.lastLive;
    while (bake.contributions[bake.firstLive].length == 0 && bake.firstLive < bake.lastLive)
        ++bake.firstLive;
}

bool needsTooManySamples(const Bake& bake)
{
    const double asked = bake.settings.interval;
    if (bake.length / asked + bake.knotCount() < sampleLimit)
        return false;
    if (bake.length / asked > sampleLimit)
        return true;
    double samples = 1;
    for (const Contribution& contribution : bake.contributions)
        samples += piecesFor(contribution.length, asked);
    return samples > sampleLimit;
}

double intervalToUse(const Bake& bake)
{
    if (!needsTooManySamples(bake))
        return bake.settings.interval;
    // Each segment may round up by one piece.
    const double least = bake.length / std::max(1, sampleLimit - 1 - bake.knotCount());
    // Rounded up to 13 bits, so that most edits leave it as it is and need no full bake.
    int exponent = 0;
    const double digits = std::ceil(std::ldexp(std::frexp(least, &exponent), 13));
    return std::max(bake.settings.interval, std::ldexp(digits, exponent - 13));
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

/// At the corner between two segments that have length: the roll of a Contribution, as a multiple
/// of its sine and cosine, and whether it flips.
struct Joint {
    double sine = 0;
    double cosine = 0;
    bool flips = false;
};

Joint jointOf(const Bake& bake, const Segment& before, const Segment& after)
{
    const UpStation& last = bake.ups[before.stations.first + before.cells()];
    const Triple tangent = after.cubic.tangent(0);
    const CarriedUp arriving = carryAcross({last.up, last.hand}, before.cubic.tangent(1), tangent);
    const Triple& own = bake.ups[after.stations.first].up;
    return {dot(cross(tangent, own), arriving.up), dot(own, arriving.up), arriving.hand < 0};
}

/// Redoes the corner at the start of each joined segment, passing over those of no length.
void joinChanged(Bake& bake)
{
    constexpr std::size_t batch = 16;
    for (std::span<const int> rest = bake.joined; !rest.empty();) {
        const std::span<const int> some = rest.first(std::min(batch, rest.size()));
        rest = rest.subspan(some.size());
        double sines[batch] = {};
        double cosines[batch] = {};
        for (std::size_t i = 0; i < some.size(); ++i) {
            Contribution& own = bake.contributions[some[i]];
            const Joint joint =
                own.pieces > 0 && some[i] > bake.firstLive && bake.settings.upVectors
                    ? jointOf(bake, bake.segments[bake.liveBefore(some[i])], bake.segments[some[i]])
                    : Joint{};
            sines[i] = joint.sine;
            cosines[i] = joint.cosine;
            own.flips = joint.flips;
        }
        double rolls[batch] = {};
        runInLanes([&]<int Width>(WidthTag<Width>) CAMBER_INLINE_LAMBDA {
            for (std::size_t i = 0; i < some.size() && bake.settings.upVectors; i += Width)
                storeAt(rolls + i, arcTangents<Width>(loaded<Lanes<Width>>(sines + i),
                                                      loaded<Lanes<Width>>(cosines + i)));
        });
        for (std::size_t i = 0; i < some.size(); ++i)
            bake.contributions[some[i]].roll = rolls[i];
    }
}

void sumTotals(Bake& bake)
{
    bake.totals.update(bake.knotCount(), bake.joined, [&](int index) {
        const Contribution& own = bake.contributions[index];
        const double hand = own.flips ? -1 : 1;
        return Totals{hand * own.roll, hand, own.pieces, static_cast<int>(own.leans)};
    });
}

double seamTwistRate(const Bake& bake)
{
    const BakeSettings& settings = bake.settings;
    if (!settings.closed || !settings.upVectors || !settings.spreadsTwist || bake.length == 0)
        return 0;
    const Joint seam = jointOf(bake, bake.segments[bake.lastLive], bake.segments[bake.firstLive]);
    const Totals end = bake.totals.whole();
    const SineCosine twist = sineCosine(
        end.roll + (seam.flips ? -end.hand : end.hand) * arcTangent(seam.sine, seam.cosine));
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
        spliceAt(bake.segmentStamps, unchanged, added);
        bake.blockStamps.resize(blocksFor(count));
        for (int block = unchanged / blockSize; block < blocksFor(count); ++block)
            bake.blockStamps[block] = newStamps();
        bake.tree.reset(count);
        for (int i = 0; i < count; ++i) {
            if (bake.contributions[i].length > 0)
                boxSegment(bake, i);
        }
        bake.tree.refit(0, count - 1);
    }
    bake.changed.reserve(count + 1);
    bake.joined.reserve(count);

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
    for (std::size_t first = 0, next = 1; first < changed.size(); ++next) {
        if (next == changed.size() || changed[next] > changed[next - 1] + 1)
            bake.tree.refit(changed[std::exchange(first, next)], changed[next - 1]);
    }
    sumOffsets(bake);
    // The tree has no boxes if the curve has no length.
    bake.extent = bake.length > 0 ? bake.tree.largestCoordinate()
                                  : largestCoordinate(bake.knots.front().position);

    if (const double interval = intervalToUse(bake); interval != bake.interval) {
        bake.interval = interval;
        noteAllChanged(bake);
    }
    noteJoined(bake);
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
