#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

// For the few functions whose callers' loops vectorise only once they are inlined. In WebAssembly
// the size of the code matters more.
#if defined(__GNUC__) && !defined(__EMSCRIPTEN__)
#define CAMBER_INLINE [[gnu::always_inline]] inline
#define CAMBER_INLINE_LAMBDA __attribute__((always_inline))
#define CAMBER_NOINLINE [[gnu::noinline]]
#elif defined(_MSC_VER)
#define CAMBER_INLINE __forceinline
#define CAMBER_INLINE_LAMBDA
#define CAMBER_NOINLINE __declspec(noinline)
#else
#define CAMBER_INLINE inline
#define CAMBER_INLINE_LAMBDA
#define CAMBER_NOINLINE
#endif

namespace camber::detail {

/// Starts fetching memory that a query is about to read.
CAMBER_INLINE void prefetch([[maybe_unused]] const void* address)
{
#if defined(__GNUC__)
    __builtin_prefetch(address);
#endif
}

/// Numbers with no minus sign are in the same order as their bits, and those with one come after.
/// Comparing bits leaves the floating-point unit, whose queue limits a query, to the arithmetic.
CAMBER_INLINE std::uint64_t bitsOf(double number)
{
    return std::bit_cast<std::uint64_t>(number);
}

/// The vector behind the promise of identical bits. Eigen orders its sums by the compiler's flags,
/// and the linker may pick a game's copy of its functions; here every order is spelled out.
struct Triple {
    double x = 0;
    double y = 0;
    double z = 0;
};

CAMBER_INLINE Triple operator+(const Triple& a, const Triple& b)
{
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

CAMBER_INLINE Triple operator-(const Triple& a, const Triple& b)
{
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

/// Leaves zeros positive, so that they never reach a file as "-0".
CAMBER_INLINE Triple operator-(const Triple& a)
{
    return Triple{} - a;
}

CAMBER_INLINE Triple operator*(const Triple& a, double scale)
{
    return {a.x * scale, a.y * scale, a.z * scale};
}

CAMBER_INLINE Triple operator/(const Triple& a, double divisor)
{
    return {a.x / divisor, a.y / divisor, a.z / divisor};
}

CAMBER_INLINE double dot(const Triple& a, const Triple& b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

CAMBER_INLINE Triple cross(const Triple& a, const Triple& b)
{
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

CAMBER_INLINE double squaredNorm(const Triple& a)
{
    return dot(a, a);
}

CAMBER_INLINE double norm(const Triple& a)
{
    return std::sqrt(dot(a, a));
}

/// `a` must not be zero. Dividing, unlike multiplying by a reciprocal, keeps an axis exact.
CAMBER_INLINE Triple normalized(const Triple& a)
{
    return a / norm(a);
}

CAMBER_INLINE Triple lerp(const Triple& a, const Triple& b, double fraction)
{
    return a + (b - a) * fraction;
}

inline double largestCoordinate(const Triple& a)
{
    return std::max({std::abs(a.x), std::abs(a.y), std::abs(a.z)});
}

/// Three columns of numbers: the layout in which a loop over Triples vectorises.
template <int Size>
struct TripleColumns {
    double x[Size];
    double y[Size];
    double z[Size];

    CAMBER_INLINE Triple operator[](int index) const { return {x[index], y[index], z[index]}; }
    CAMBER_INLINE void set(int index, const Triple& value)
    {
        x[index] = value.x;
        y[index] = value.y;
        z[index] = value.z;
    }
};

} // namespace camber::detail
