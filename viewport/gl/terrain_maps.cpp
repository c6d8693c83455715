#include "viewport/gl/terrain_maps.h"

#include "core/ground/height_field.h"
#include "core/ground/noise.h"
#include "viewport/gl/render_view.h"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// Indexed by (column, row).
using Plane = Eigen::ArrayXXf;

/// From 0 to 1. NaN gives 0.
std::uint8_t toByte(double value)
{
    return static_cast<std::uint8_t>(value > 0 ? std::min(value, 1.0) * 255 + 0.5 : 0);
}

/// A tent filter along the rows, as two running box sums; the result is transposed.
Plane smeared(Plane plane, int radius)
{
    const auto last = static_cast<int>(plane.cols()) - 1;
    Plane result(plane.rows(), plane.cols());
    for (int pass = 0; pass < 2; ++pass) {
        Eigen::ArrayXf sum = Eigen::ArrayXf::Zero(plane.rows());
        for (int i = -radius; i <= radius; ++i)
            sum += plane.col(std::clamp(i, 0, last));
        for (int i = 0; i <= last; ++i) {
            result.col(i) = sum * (1.0F / static_cast<float>(2 * radius + 1));
            sum += plane.col(std::min(i + radius + 1, last)) - plane.col(std::max(i - radius, 0));
        }
        plane.swap(result);
    }
    return plane.transpose();
}

Plane blurred(const Plane& plane, int radius)
{
    return smeared(smeared(plane, radius), radius);
}

/// How far each point is above the shadow that the points before it cast. The sun lies towards row
/// 0; for each row nearer to it, its ray moves `sideways` columns and `rise` up.
Plane aboveShadow(const Plane& heights, float sideways, float rise)
{
    const Eigen::Index last = heights.rows() - 1;
    Plane above(heights.rows(), heights.cols());
    Eigen::ArrayXf shadow = Eigen::ArrayXf::Constant(heights.rows(), heights.minCoeff() - 9 * rise);
    Eigen::ArrayXf top = shadow;
    for (Eigen::Index row = 0; row < heights.cols(); ++row) {
        above.col(row) = heights.col(row) - shadow;
        top = shadow.max(heights.col(row));
        for (Eigen::Index x = 0; x <= last; ++x) {
            const Eigen::Index beside =
                std::clamp<Eigen::Index>(x + (sideways > 0 ? 1 : -1), 0, last);
            shadow[x] = top[x] + std::abs(sideways) * (top[beside] - top[x]) - rise;
        }
    }
    return above;
}

/// `sun` is in columns, units of height and rows.
Plane sunlight(Plane heights, Vec3 sun)
{
    if (!(sun.y() > 0 && std::abs(sun.x()) + std::abs(sun.z()) > 0))
        return Plane::Ones(heights.rows(), heights.cols());
    if (std::abs(sun.x()) > std::abs(sun.z()))
        return sunlight(heights.transpose(), sun.reverse()).transpose();
    if (sun.z() > 0) {
        return sunlight(heights.rowwise().reverse(), Vec3(sun.x(), sun.y(), -sun.z()))
            .rowwise()
            .reverse();
    }
    const Eigen::Vector3f step = (sun / -sun.z()).cast<float>();
    const float penumbra = step.y() * (1 + static_cast<float>(heights.cols()) / 100);
    return (1 + aboveShadow(heights, step.x(), step.y()) / penumbra).max(0).min(1);
}

double mottle(double x, double y, int octaves, std::uint32_t seed, int period, double falloff)
{
    double sum = 0;
    double weight = 1;
    for (int octave = 0; octave < octaves; ++octave, period *= 2, weight *= falloff)
        sum += weight * noise::gradient(x * period, y * period, seed + octave, period);
    return sum;
}

} // namespace

void SlopeTile::load(const HeightField& field, int tileColumn, int tileRow, float gain)
{
    constexpr int pitch = HeightField::tileSide;
    field.tileValues(tileColumn, tileRow, m_heights);
    m_side = HeightField::tileCells;
    m_slopes.resize(m_side * m_side);
    // Cells beyond the field repeat the last one, so that filtering does not flatten the rim.
    const int lastX = field.columns() - 2 - tileColumn * m_side;
    const int lastZ = field.rows() - 2 - tileRow * m_side;
    for (int z = 0; z < m_side; ++z) {
        for (int x = 0; x < m_side; ++x) {
            const float* corner = &m_heights[std::min(z, lastZ) * pitch + std::min(x, lastX)];
            const float falling = (corner[pitch + 1] - corner[0]) * gain / 2;
            const float rising = (corner[1] - corner[pitch]) * gain / 2;
            const bool known = std::isfinite(falling + rising);
            m_slopes[z * m_side + x] = {known ? falling + rising : 0, known ? falling - rising : 0};
        }
    }
}

void SlopeTile::halve()
{
    const int pitch = m_side;
    m_side /= 2;
    for (int z = 0; z < m_side; ++z) {
        for (int x = 0; x < m_side; ++x) {
            const auto* four = &m_slopes[2 * (z * pitch + x)];
            for (int i = 0; i < 2; ++i) {
                m_slopes[z * m_side + x][i] =
                    (four[0][i] + four[1][i] + four[pitch][i] + four[pitch + 1][i]) / 4;
            }
        }
    }
}

std::span<const SlopeTile::Texel> SlopeTile::texels()
{
    const auto encode = [](float slope) {
        const float held = std::max(-100.0F, std::min(100.0F, slope));
        return static_cast<std::uint8_t>(128.5F + 127 * held / (0.5F + std::abs(held)));
    };
    m_texels.resize(m_side * m_side);
    std::transform(m_slopes.begin(), m_slopes.begin() + m_side * m_side, m_texels.begin(),
                   [&](const auto& slope) { return Texel{encode(slope[0]), encode(slope[1])}; });
    return m_texels;
}

Picture bakeTerrainLight(const HeightField& field, const Mat3& gridToWorld)
{
    const int columns = std::min(field.columns(), 513);
    const int rows = std::min(field.rows(), 513);
    const double perColumn = (field.columns() - 1.0) / (columns - 1);
    const double perRow = (field.rows() - 1.0) / (rows - 1);

    // Heights are measured square to the terrain's plane, in units of the distance between points.
    Mat3 axes;
    axes.col(0) = gridToWorld.col(0) * perColumn;
    axes.col(2) = gridToWorld.col(2) * perRow;
    const Vec3 area = axes.col(2).cross(axes.col(0));
    axes.col(1) = area.normalized() * std::sqrt(area.norm()) * (area.y() < 0 ? -1 : 1);
    const double lift = area.isZero(0) ? 0 : gridToWorld.col(1).dot(axes.col(1)) / area.norm();
    const double floor = lift < 0 ? field.storedMax() : field.storedMin();

    Plane heights(columns, rows);
    for (int z = 0; z < rows; ++z) {
        for (int x = 0; x < columns; ++x) {
            const double stored = field.stored(static_cast<int>(std::lround(x * perColumn)),
                                               static_cast<int>(std::lround(z * perRow)));
            heights(x, z) = std::isnan(stored) ? 0 : std::min((stored - floor) * lift, 1e9);
        }
    }

    const Plane sun = blurred(sunlight(heights, axes.inverse() * sunDirection()), 1);
    const int side = std::max(columns, rows);
    const auto standsOut = [&](int radius) -> Plane {
        return (heights - blurred(heights, radius)) / static_cast<float>(radius);
    };
    const Plane fine = standsOut(1 + side / 200);
    const Plane middling = standsOut(2 + side / 60);
    const Plane broad = standsOut(3 + side / 16);

    std::vector<Rgba> pixels;
    pixels.reserve(heights.size());
    for (int z = 0; z < rows; ++z) {
        for (int x = 0; x < columns; ++x) {
            const double sunk = 0.9 * fine(x, z) + 0.9 * middling(x, z) + 0.7 * broad(x, z);
            const double convex = 4 * fine(x, z) + 2.5 * middling(x, z);
            pixels.push_back(
                {toByte(sun(x, z)), toByte(0.8 + sunk / (1 + 1.6 * std::abs(sunk))),
                 toByte(0.5 + 0.5 * convex / (0.6 + std::abs(convex))),
                 toByte(0.5 + 0.3 * mottle(1.0 * x / side, 1.0 * z / side, 3, 1, 8, 0.6))});
        }
    }
    return {columns, rows, std::move(pixels)};
}

Picture makeGrain()
{
    constexpr int side = 256;
    Plane heights(side, side);
    for (int z = 0; z < side; ++z) {
        for (int x = 0; x < side; ++x)
            heights(x, z) = mottle((x + 0.5) / side, (z + 0.5) / side, 5, 20, 8, 0.8);
    }
    std::vector<Rgba> pixels;
    for (int z = 0; z < side; ++z) {
        for (int x = 0; x < side; ++x) {
            const double here = heights(x, z);
            pixels.push_back(
                {toByte(0.5 + 0.4 * (heights((x + 1) % side, z) - here)),
                 toByte(0.5 + 0.4 * (heights(x, (z + 1) % side) - here)), toByte(0.5 + 0.25 * here),
                 toByte(0.5 + 0.3 * mottle(1.0 * x / side, 1.0 * z / side, 3, 30, 4, 0.7))});
        }
    }
    return {side, side, std::move(pixels)};
}

} // namespace camber
