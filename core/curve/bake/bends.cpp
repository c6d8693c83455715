#include "core/curve/bake/bends.h"

namespace camber::detail {
namespace {

/// A corner that turns further than this, 10°, is taken from rest.
constexpr double sharpCornerCosine = 0.984807753012208;

/// Halves a segment until a bound on each piece's curvature is close to the truth. Bounds, unlike
/// samples, cannot miss the apex of a hairpin.
class BendBounder {
public:
    BendBounder(const Cubic& cubic, double length, double widest, std::vector<BendPiece>& pieces)
        : m_cubic(cubic), m_length(length), m_widest(widest), m_pieces(pieces)
    {
        const auto& legs = m_cubic.legs;
        m_inLine = turning(legs[0], legs[1], legs[2]) <= 1e-9 * (m_cubic.size * m_cubic.size);
    }

    void bound(double from, double to, int depth)
    {
        const Triple first = m_cubic.leg(from, from);
        const Triple middle = m_cubic.leg(from, to);
        const Triple last = m_cubic.leg(to, to);
        const Triple mean = first + middle + last;
        const double least = std::min({dot(first, mean), dot(middle, mean), dot(last, mean)});
        const double width = to - from;
        if (m_inLine && least >= 0 && squaredNorm(mean) > 0) {
            add(from, to, infinity);
            return;
        }

        const double slowest = least > 0 ? least / norm(mean) : 0;
        const double tightest = radiusOf(slowest, turning(first, middle, last), width);
        const double widest = std::max(radiusOf(norm(first), 2 * norm(cross(first, middle)), width),
                                       radiusOf(norm(last), 2 * norm(cross(middle, last)), width));
        const double slack = depth < 6 ? 1.005 : 1.5;
        if (tightest > 0 && std::min(m_widest, widest) <= tightest * slack) {
            add(from, to, tightest);
        } else if (depth == 20) {
            // A cusp or a zero handle. A piece with a radius of 0 would never be left.
            add(from, to, std::max(tightest, 1e-12 * m_cubic.size));
        } else {
            bound(from, from + width / 2, depth + 1);
            bound(from + width / 2, to, depth + 1);
        }
    }

private:
    /// The largest control point of the cross product of the velocity with its change.
    static double turning(const Triple& first, const Triple& middle, const Triple& last)
    {
        return std::sqrt(
            std::max({4 * squaredNorm(cross(first, middle)), squaredNorm(cross(first, last)),
                      4 * squaredNorm(cross(middle, last))}));
    }

    static double radiusOf(double leg, double turn, double width)
    {
        if (leg == 0)
            return 0;
        return turn > 0 ? 3 * leg * width * (leg * leg / turn) : infinity;
    }

    void add(double from, double to, double radius)
    {
        const double start = m_pieces.empty() ? 0 : m_pieces.back().end;
        const double end =
            to < 1 ? std::min(m_length, start + arcLength(m_cubic, from, to)) : m_length;
        if (radius < m_widest)
            m_pieces.push_back({end, radius});
        else if (m_pieces.empty() || m_pieces.back().radius < infinity)
            m_pieces.push_back({end, infinity});
        else
            m_pieces.back().end = end;
    }

    const Cubic& m_cubic;
    double m_length;
    double m_widest;
    std::vector<BendPiece>& m_pieces;
    bool m_inLine = false;
};

/// A slight kink counts as a bend that is one bake interval long.
double cornerRadius(const Bake& bake, int before, int after)
{
    const Triple arriving = bake.segments[before].cubic.tangent(1);
    const Triple leaving = bake.segments[after].cubic.tangent(0);
    const double turn = norm(leaving - arriving);
    if (dot(arriving, leaving) < sharpCornerCosine)
        return 0;
    return turn > 1e-9 ? bake.interval / turn : infinity;
}

/// Redoes the segments whose stamps are not the bake's.
void refresh(BendBlock& block, const Bake& bake, int index)
{
    const int first = index * blockSize;
    const int count = std::min(blockSize, bake.knotCount() - first);
    block.stamp = 0;
    block.offsets.resize(count);
    block.segments.resize(count);
    for (int i = 0, segment = first; i < count; ++i, ++segment) {
        block.offsets[i] = bake.offsets.withinBlock(segment);
        SegmentBends& own = block.segments[i];
        if (own.stamp == bake.segmentStamps[segment])
            continue;
        own.pieces.clear();
        own.corner = infinity;
        if (const double length = bake.contributions[segment].length; length > 0) {
            BendBounder(bake.segments[segment].cubic, length, block.widest, own.pieces)
                .bound(0, 1, 0);
            if (segment > bake.firstLive)
                own.corner = cornerRadius(bake, bake.liveBefore(segment), segment);
        }
        own.stamp = bake.segmentStamps[segment];
    }
    block.stamp = bake.blockStamps[index];
}

/// The use of one shelf of a bake's cache, unless another thread has it.
class ShelfLoan {
public:
    ShelfLoan(const Bake& bake, double widest)
        : m_bake(bake), m_widest(widest), m_granted(!bake.bends.inUse.test_and_set())
    {
    }
    ShelfLoan(const ShelfLoan&) = delete;
    ShelfLoan& operator=(const ShelfLoan&) = delete;
    ~ShelfLoan()
    {
        if (m_granted)
            m_bake.bends.inUse.clear();
    }

    /// Brings a plan's block up to date: with another plan's, in place if nothing else can see it,
    /// or else in a copy.
    void renew(std::shared_ptr<BendBlock>& held, int index) const
    {
        std::weak_ptr<BendBlock> unlisted;
        std::weak_ptr<BendBlock>& listed = m_granted ? shelf().blocks[index] : unlisted;
        std::shared_ptr<BendBlock> latest = listed.lock();
        if (latest && latest->stamp == m_bake.blockStamps[index]) {
            held = std::move(latest);
            return;
        }
        if (latest)
            held = std::move(latest);
        if (!held || held->widest != m_widest)
            held = std::make_shared<BendBlock>(BendBlock{.widest = m_widest});
        else if (!m_granted || held->cache != m_bake.bends.id || held.use_count() > 1)
            held = std::make_shared<BendBlock>(*held);
        // After the reads of any thread that has just let go of it.
        std::atomic_thread_fence(std::memory_order_acquire);
        held->cache = m_bake.bends.id;
        refresh(*held, m_bake, index);
        listed = held;
    }

private:
    [[nodiscard]] BendCache::Shelf& shelf() const
    {
        std::vector<BendCache::Shelf>& shelves = m_bake.bends.shelves;
        const auto found = std::ranges::find(shelves, m_widest, &BendCache::Shelf::widest);
        BendCache::Shelf& own = found != shelves.end() ? *found : shelves.emplace_back();
        own.widest = m_widest;
        own.blocks.resize(m_bake.blockStamps.size());
        return own;
    }

    const Bake& m_bake;
    double m_widest;
    bool m_granted;
};

/// Up to a power of four, so that followers of like speeds share their bends.
double roundedRadius(double radius)
{
    int exponent = 0;
    std::frexp(radius, &exponent);
    return std::ldexp(1.0, exponent + (exponent & 1));
}

} // namespace

void Bends::update(const Bake& bake, double widest, std::vector<int>& changed)
{
    changed.clear();
    m_length = bake.length;
    if (widest == 0) {
        straighten(changed);
        return;
    }
    widest = roundedRadius(widest);
    m_count = bake.knotCount();
    m_seam = bake.settings.closed ? cornerRadius(bake, bake.lastLive, bake.firstLive) : infinity;
    m_blocks.resize(blocksFor(m_count));
    m_starts.resize(m_blocks.size());
    const ShelfLoan loan(bake, widest);
    for (int index = 0; index < std::ssize(m_blocks); ++index) {
        m_starts[index] = bake.offsets.beforeBlock(index);
        const BendBlock* const old = m_blocks[index].get();
        const bool alike = old != nullptr && old->widest == widest;
        if (alike && old->stamp == bake.blockStamps[index])
            continue;
        for (int i = 0, segment = index * blockSize; i < blockSize && segment < m_count;
             ++i, ++segment) {
            if (!alike || i >= std::ssize(old->segments)
                || old->segments[i].stamp != bake.segmentStamps[segment])
                changed.push_back(segment);
        }
        loan.renew(m_blocks[index], index);
    }
}

void Bends::straighten(std::vector<int>& changed)
{
    m_count = 1;
    m_seam = infinity;
    m_blocks.resize(1);
    m_starts.assign(1, 0);
    std::shared_ptr<BendBlock>& block = m_blocks.front();
    if (!block || block->widest != 0 || block.use_count() > 1)
        block = std::make_shared<BendBlock>(
            BendBlock{.offsets = {0}, .segments = {{0, infinity, {{0, infinity}}}}});
    std::atomic_thread_fence(std::memory_order_acquire);
    block->segments.front().pieces.front().end = m_length;
    changed.push_back(0);
}

} // namespace camber::detail
