#pragma once

// The same sum on several numbers at once. Each lane gets the bits that the sum gives a double.
#include "core/curve/math/avx2.h"

#include <array>
#include <cstring>
#include <type_traits>

// Every function here is inlined, so how a vector would be passed to one does not matter.
#if defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wpsabi"
#endif

namespace camber::detail {

template <int Width>
struct LanesOfWidth {
    using Type = double;
};

#if defined(__clang__) || __GNUC__ >= 12
template <>
struct LanesOfWidth<2> {
    using Type [[gnu::vector_size(16)]] = double;
};
template <>
struct LanesOfWidth<4> {
    using Type [[gnu::vector_size(32)]] = double;
};

/// The lanes that any processor has, and those that AVX2 has.
constexpr int narrowWidth = 2;
constexpr int wideWidth = 4;
#else
constexpr int narrowWidth = 1;
constexpr int wideWidth = 1;
#endif

template <int Width>
using Lanes = typename LanesOfWidth<Width>::Type;

/// Lane i is `valueOf(i)`.
template <int Width, class ValueOf>
CAMBER_INLINE Lanes<Width> lanesOf(const ValueOf& valueOf)
{
    if constexpr (Width == 4)
        return Lanes<4>{valueOf(0), valueOf(1), valueOf(2), valueOf(3)};
    else if constexpr (Width == 2)
        return Lanes<2>{valueOf(0), valueOf(1)};
    else
        return valueOf(0);
}

template <class Value>
CAMBER_INLINE Value loaded(const void* address)
{
    Value value;
    std::memcpy(&value, address, sizeof value);
    return value;
}

template <class Value>
CAMBER_INLINE void storeAt(void* address, const Value& value)
{
    std::memcpy(address, &value, sizeof value);
}

template <int Width>
CAMBER_INLINE Lanes<Width> squareRoots(const Lanes<Width>& squares)
{
    double each[Width];
    storeAt(each, squares);
    return lanesOf<Width>([&](int i) CAMBER_INLINE_LAMBDA { return std::sqrt(each[i]); });
}

/// As std::min and std::max.
template <class Number>
CAMBER_INLINE Number lesser(const Number& a, const Number& b)
{
    return b < a ? b : a;
}

template <class Number>
CAMBER_INLINE Number greater(const Number& a, const Number& b)
{
    return a < b ? b : a;
}

template <class Number>
CAMBER_INLINE Number magnitude(const Number& a)
{
    return greater(a, -a);
}

template <int Width>
CAMBER_INLINE Lanes<Width> spread(double number)
{
    return lanesOf<Width>([number](int /*lane*/) CAMBER_INLINE_LAMBDA { return number; });
}

/// All the lanes of `a` but its first, and then the first of `b`.
template <int Width>
CAMBER_INLINE Lanes<Width> movedOn([[maybe_unused]] const Lanes<Width>& a, const Lanes<Width>& b)
{
    if constexpr (Width == 4)
        return __builtin_shufflevector(a, __builtin_shufflevector(a, b, 2, 3, 4, 5), 1, 4, 3, 6);
    else if constexpr (Width == 2)
        return __builtin_shufflevector(a, b, 1, 2);
    else
        return b;
}

/// Has a minus sign in the lanes in which both have one, and is otherwise meaningless.
template <int Width>
CAMBER_INLINE Lanes<Width> bothNegative(const Lanes<Width>& a, const Lanes<Width>& b)
{
    if constexpr (Width == 1) {
        return std::bit_cast<double>(bitsOf(a) & bitsOf(b));
    } else {
        using Bits = decltype(a < b);
        return reinterpret_cast<Lanes<Width>>(reinterpret_cast<Bits>(a)
                                              & reinterpret_cast<Bits>(b));
    }
}

/// Lane i of the results is from the `Count` doubles in a row at `addressOf(i)`. `Count` is even.
template <int Width, int Count, class AddressOf>
CAMBER_INLINE void gather(Lanes<Width>* results, const AddressOf& addressOf)
{
#pragma GCC unroll 8
    for (int n = 0; n < Count; n += 2) {
        const auto pair = [&](int i) CAMBER_INLINE_LAMBDA {
            return reinterpret_cast<const double*>(addressOf(i)) + n;
        };
        if constexpr (Width == 4) {
            using Two = Lanes<Width / 2>;
            const auto even =
                __builtin_shufflevector(loaded<Two>(pair(0)), loaded<Two>(pair(2)), 0, 1, 2, 3);
            const auto odd =
                __builtin_shufflevector(loaded<Two>(pair(1)), loaded<Two>(pair(3)), 0, 1, 2, 3);
            results[n] = __builtin_shufflevector(even, odd, 0, 4, 2, 6);
            results[n + 1] = __builtin_shufflevector(even, odd, 1, 5, 3, 7);
        } else {
            results[n] = lanesOf<Width>([&](int i) CAMBER_INLINE_LAMBDA { return pair(i)[0]; });
            results[n + 1] = lanesOf<Width>([&](int i) CAMBER_INLINE_LAMBDA { return pair(i)[1]; });
        }
    }
}

/// The reverse of gather().
template <int Width, int Count, class AddressOf>
CAMBER_INLINE void scatter(const Lanes<Width>* values, const AddressOf& addressOf)
{
#pragma GCC unroll 8
    for (int n = 0; n < Count; n += 2) {
        if constexpr (Width == 4) {
            const auto even = __builtin_shufflevector(values[n], values[n + 1], 0, 4, 2, 6);
            const auto odd = __builtin_shufflevector(values[n], values[n + 1], 1, 5, 3, 7);
            storeAt(addressOf(0) + n, __builtin_shufflevector(even, even, 0, 1));
            storeAt(addressOf(1) + n, __builtin_shufflevector(odd, odd, 0, 1));
            storeAt(addressOf(2) + n, __builtin_shufflevector(even, even, 2, 3));
            storeAt(addressOf(3) + n, __builtin_shufflevector(odd, odd, 2, 3));
        } else if constexpr (Width == 2) {
            storeAt(addressOf(0) + n, __builtin_shufflevector(values[n], values[n + 1], 0, 2));
            storeAt(addressOf(1) + n, __builtin_shufflevector(values[n], values[n + 1], 1, 3));
        } else {
            addressOf(0)[n] = values[n];
            addressOf(0)[n + 1] = values[n + 1];
        }
    }
}

/// A Triple in each lane, with the same sums.
template <int Width>
struct Triples {
    Lanes<Width> x;
    Lanes<Width> y;
    Lanes<Width> z;

    CAMBER_INLINE static Triples at(const Lanes<Width>* three)
    {
        return {three[0], three[1], three[2]};
    }

    template <int Size>
    CAMBER_INLINE static Triples at(const TripleColumns<Size>& columns, int index)
    {
        using Each = Lanes<Width>;
        return {loaded<Each>(columns.x + index), loaded<Each>(columns.y + index),
                loaded<Each>(columns.z + index)};
    }
    CAMBER_INLINE static Triples of(const Triple& a)
    {
        return {spread<Width>(a.x), spread<Width>(a.y), spread<Width>(a.z)};
    }

    template <int Size>
    CAMBER_INLINE void storeIn(TripleColumns<Size>& columns, int index) const
    {
        storeAt(columns.x + index, x);
        storeAt(columns.y + index, y);
        storeAt(columns.z + index, z);
    }
    /// GCC would copy a whole one in halves, through memory.
    CAMBER_INLINE void set(const Triples& b)
    {
        x = b.x;
        y = b.y;
        z = b.z;
    }

    CAMBER_INLINE Triples operator+(const Triples& b) const { return {x + b.x, y + b.y, z + b.z}; }
    CAMBER_INLINE Triples operator-(const Triples& b) const { return {x - b.x, y - b.y, z - b.z}; }
    CAMBER_INLINE Triples operator-() const { return {0.0 - x, 0.0 - y, 0.0 - z}; }
    template <class Scale>
    CAMBER_INLINE Triples operator*(const Scale& scale) const
    {
        return {x * scale, y * scale, z * scale};
    }
    CAMBER_INLINE Triples operator/(const Lanes<Width>& by) const
    {
        return {x / by, y / by, z / by};
    }
    [[nodiscard]] CAMBER_INLINE Triples cross(const Triples& b) const
    {
        return {y * b.z - z * b.y, z * b.x - x * b.z, x * b.y - y * b.x};
    }
};

template <int Width>
CAMBER_INLINE Lanes<Width> dot(const Triples<Width>& a, const Triples<Width>& b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

template <int Width>
CAMBER_INLINE Lanes<Width> squaredNorm(const Triples<Width>& a)
{
    return dot(a, a);
}

template <int Width>
using WidthTag = std::integral_constant<int, Width>;

/// Calls `work` with a WidthTag of the most lanes that this processor has.
template <class Work>
CAMBER_INLINE auto runInLanes(const Work& work)
{
#ifdef CAMBER_CAN_USE_AVX2
    if (hasAvx2()) [[likely]]
        return runWithAvx2([&]() CAMBER_INLINE_LAMBDA { return work(WidthTag<wideWidth>()); });
#endif
    return work(WidthTag<narrowWidth>());
}

} // namespace camber::detail
