// A pose is one long chain of arithmetic, and the processor starts on the next only when few enough
// operations of the last are waiting. Holding x, y and z in one register cuts their number.
// Every sum here mirrors one of portablePose(), in the same order; change them together.
#include "core/curve/api/pose.h"

#ifdef CAMBER_CAN_USE_AVX2

#include <immintrin.h>

#define CAMBER_AVX2 [[gnu::target("avx2")]] CAMBER_INLINE

namespace camber::detail {
namespace {

/// x, y, z, and a fourth number that is ignored; or one number four times.
using Packed = __m256d;

/// For a member that another follows.
CAMBER_AVX2 Packed load(const Triple& triple)
{
    return _mm256_loadu_pd(&triple.x);
}

CAMBER_AVX2 Packed packedFrom(double number)
{
    return _mm256_set1_pd(number);
}

/// The fourth is x too.
CAMBER_AVX2 Packed yzx(Packed a)
{
    return _mm256_permute4x64_pd(a, _MM_SHUFFLE(0, 0, 2, 1));
}

CAMBER_AVX2 Packed zxy(Packed a)
{
    return _mm256_permute4x64_pd(a, _MM_SHUFFLE(1, 1, 0, 2));
}

/// notchedSineCosine() as sine, sine, cosine, cosine, if withinMostNotches().
CAMBER_AVX2 Packed turnBy(Packed notches)
{
    const Packed rounded = notches + rounder;
    const SineCosine& entry = circleTable[bitsOf(rounded[0]) % circleTable.size()];
    const Packed x = notches - (rounded - rounder);
    const Packed x2 = x * x;
    Packed terms[4];
    for (int i = 0; i < 4; ++i) {
        const SineCosine& term = notchSeries[i];
        terms[i] = Packed{term.cosine, term.sine, -term.sine, term.cosine};
    }
    const Packed rest = _mm256_blend_pd(x, packedFrom(1.0), 0b1001)
                        * ((terms[0] + x2 * terms[1]) + (x2 * x2) * (terms[2] + x2 * terms[3]));
    const Packed products = _mm256_broadcast_pd(reinterpret_cast<const __m128d*>(&entry)) * rest;
    return products + _mm256_permute_pd(products, 0b0101);
}

/// One pose on its way through the steps below, which are for the common case only.
template <bool Carried>
class PackedPose {
public:
    /// Starts to fetch what the later steps read. False if this is not the common case.
    CAMBER_AVX2 bool locate(const Bake& bake, double offset)
    {
        if (!isInside(bake, offset)) [[unlikely]]
            return false;
        const std::size_t index = bake.finder.guess(offset);
        if (!holds(bake, index, offset)) [[unlikely]]
            return false;
        const BakePosition place = cellIn(bake, index, offset);
        m_segment = &bake.segments[index];
        m_station = &bake.stations[place.station];
        m_fraction = place.fraction;
        prefetch(m_station);
        prefetchCubic(bake, place);
        m_roll = 0;
        if constexpr (Carried) {
            m_ups = &bake.ups[place.station];
            prefetch(m_ups);
            prefetch(m_ups + 1);
            m_roll = rollAt(bake, place, 1);
        }
        return true;
    }

    /// False if this is not the common case.
    CAMBER_AVX2 bool findParameter(const PoseStyle& style)
    {
        const Bank bank = bankIn(*m_segment, m_roll, style.tilted);
        m_t = packedFrom(m_station->parameterAt(m_fraction));
        m_notches = packedFrom(bank.start) + packedFrom(bank.change) * m_t;
        return (Carried ? m_ups->plain() : !m_station->irregular()) && !m_segment->easesTilt
               && bitsOf(m_t[0]) < bitsOf(1) && withinMostNotches(m_notches[0]);
    }

    CAMBER_AVX2 void findTurn() { m_turn = turnBy(m_notches); }

    /// False if this is not the common case.
    CAMBER_AVX2 bool evaluate()
    {
        const Cubic& cubic = m_segment->cubic;
        const Packed t = m_t;
        const Packed linear = load(cubic.linear);
        const Packed quadratic = load(cubic.quadratic);
        const Packed highest = load(cubic.cubic);
        m_position = load(cubic.start) + (linear * t + (quadratic + highest * t) * (t * t));
        m_direction = (linear + (quadratic * 2) * t) + (highest * 3) * (t * t);
        if constexpr (Carried) {
            const Packed from = load(m_ups[0].up);
            const Packed up = from + (load(m_ups[1].up) - from) * m_fraction;
            m_sideZxy = m_direction * yzx(up) - yzx(m_direction) * up;
            return true;
        } else {
            m_sideZxy = Packed{m_direction[0], 0 - m_direction[2], 0, 0};
            return hasHeading({m_direction[0], m_direction[1], m_direction[2]});
        }
    }

    CAMBER_AVX2 void measure()
    {
        const Packed first = m_direction * m_direction;
        const Packed second = m_sideZxy * m_sideZxy;
        const Packed even = _mm256_unpacklo_pd(first, second);
        const Packed odd = _mm256_unpackhi_pd(first, second);
        m_norms = _mm_sqrt_pd((_mm256_castpd256_pd128(even) + _mm256_castpd256_pd128(odd))
                              + _mm256_extractf128_pd(even, 1));
    }

    CAMBER_AVX2 void store(Pose3D& pose, const PoseStyle& style) const
    {
        const Packed speed = _mm256_broadcastsd_pd(m_norms);
        const Packed width = _mm256_broadcastsd_pd(_mm_unpackhi_pd(m_norms, m_norms));
        const Packed over = zxy(m_sideZxy) * zxy(m_direction) - m_sideZxy * yzx(m_direction);
        const Packed backYzx = Packed{} - yzx(m_direction) / speed;
        Packed right = yzx(m_sideZxy) / width;
        Packed up = over / (width * speed);
        if (Carried || style.tilted) {
            const Packed sine = _mm256_permute2f128_pd(m_turn, m_turn, 0x00);
            const Packed cosine = _mm256_permute2f128_pd(m_turn, m_turn, 0x11);
            const Packed unrolled = right;
            right = right * cosine - up * sine;
            up = up * cosine + unrolled * sine;
        }
        Packed position = m_position;
        if (style.shifts())
            position += right * style.across + up * style.above;

        // In whole pairs, since a caller that copies the pose stalls on a pair from two stores.
        static_assert(sizeof(Pose3D) == 12 * sizeof(double));
        auto* const numbers = reinterpret_cast<double*>(&pose);
        const Packed rightYzx = yzx(right);
        _mm256_storeu_pd(numbers, _mm256_blend_pd(position, rightYzx, 0b1000));
        _mm_storeu_pd(numbers + 4, _mm256_castpd256_pd128(rightYzx));
        _mm256_storeu_pd(numbers + 6, _mm256_blend_pd(up, backYzx, 0b1000));
        _mm_storeu_pd(numbers + 10, _mm256_castpd256_pd128(backYzx));
    }

private:
    const Segment* m_segment;
    const ArcStation* m_station;
    const UpStation* m_ups;
    double m_fraction;
    double m_roll;
    __m128d m_norms; ///< Of the direction and the side.
    Packed m_t;
    Packed m_notches;
    Packed m_turn;
    Packed m_position;
    Packed m_direction;
    Packed m_sideZxy; ///< Towards the right, in the order z, x, y.
};

/// Takes a block of followers through each step in turn, so that they overlap in every one.
template <bool Carried>
CAMBER_AVX2 void poseMany(const Bake& bake, std::span<const FollowerState> states,
                          std::span<Pose3D> poses, const PoseStyle& style)
{
    constexpr std::size_t capacity = 32;
    PackedPose<Carried> block[capacity];
    bool common[capacity];
    for (std::size_t first = 0; first < states.size(); first += capacity) {
        const std::size_t count = std::min(capacity, states.size() - first);
        for (std::size_t i = 0; i < count; ++i)
            common[i] = block[i].locate(bake, states[first + i].progress);
        for (std::size_t i = 0; i < count; ++i)
            common[i] = common[i] && block[i].findParameter(style);
        for (std::size_t i = 0; i < count; ++i)
            common[i] = common[i] && block[i].evaluate();
        for (std::size_t i = 0; i < count; ++i) {
            if (common[i]) [[likely]] {
                block[i].measure();
                block[i].findTurn();
            }
        }
        for (std::size_t i = 0; i < count; ++i) {
            if (common[i]) [[likely]]
                block[i].store(poses[first + i], style);
            else
                poses[first + i] = portablePose(bake, states[first + i].progress, style);
        }
    }
}

} // namespace

template <bool Carried>
bool avx2Pose(const Bake& bake, double offset, const PoseStyle& style, Pose3D& pose)
{
    PackedPose<Carried> steps;
    if (!steps.locate(bake, offset) || !steps.findParameter(style) || !steps.evaluate())
        [[unlikely]]
        return false;
    steps.findTurn();
    steps.measure();
    steps.store(pose, style);
    return true;
}

template bool avx2Pose<false>(const Bake&, double, const PoseStyle&, Pose3D&);
template bool avx2Pose<true>(const Bake&, double, const PoseStyle&, Pose3D&);

void avx2Poses(const Bake& bake, std::span<const FollowerState> states, std::span<Pose3D> poses,
               const PoseStyle& style)
{
    if (style.carried)
        poseMany<true>(bake, states, poses, style);
    else
        poseMany<false>(bake, states, poses, style);
}

} // namespace camber::detail

#endif
