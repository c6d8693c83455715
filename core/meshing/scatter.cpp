#include "core/meshing/scatter.h"

#include "core/ground/noise.h"

#include <cmath>

namespace camber {
namespace {

/// Poisson disc sampling on a grid of unit cells, with at most one point to a cell. The cells are
/// filled in four phases, none of which holds two neighbours (Wei 2008). So a point depends only on
/// the cells within three of its own.
class DiscPattern {
public:
    static constexpr int influence = 3;

    DiscPattern(const Eigen::Array2i& low, const Eigen::Array2i& size, std::uint32_t seed)
        : m_low(low), m_size(size), m_points(size.prod(), Eigen::Vector2f(NAN, NAN))
    {
        for (int phase = 0; phase < 4; ++phase) {
            for (int y = (low.y() ^ phase >> 1) & 1; y < size.y(); y += 2) {
                for (int x = (low.x() ^ phase) & 1; x < size.x(); x += 2)
                    fill(x, y, seed);
            }
        }
    }

    /// NaN if the cell is empty.
    [[nodiscard]] Vec2 pointIn(int x, int y) const
    {
        return m_points[y * m_size.x() + x].cast<double>() + Vec2(m_low.x() + x, m_low.y() + y);
    }

private:
    void fill(int x, int y, std::uint32_t seed)
    {
        // More tries would pack it tighter, but would show the grid.
        for (std::uint32_t attempt = 0; attempt < 4; ++attempt) {
            const std::uint32_t bits =
                noise::hash(m_low.x() + x, m_low.y() + y, seed * 4 + attempt);
            const Eigen::Vector2f point =
                Eigen::Vector2f(float(bits & 0xffff), float(bits >> 16)) / 65536;
            bool free = true;
            for (int row = std::max(y - 1, 0); row <= std::min(y + 1, m_size.y() - 1); ++row) {
                for (int column = std::max(x - 1, 0); column <= std::min(x + 1, m_size.x() - 1);
                     ++column) {
                    const Eigen::Vector2f other =
                        m_points[row * m_size.x() + column]
                        + Eigen::Vector2f(float(column - x), float(row - y));
                    free = free && !((other - point).squaredNorm() < 1.00001F);
                }
            }
            if (free) {
                m_points[y * m_size.x() + x] = point;
                return;
            }
        }
    }

    Eigen::Array2i m_low;
    Eigen::Array2i m_size;
    std::vector<Eigen::Vector2f> m_points; ///< Each within its cell.
};

} // namespace

std::optional<std::vector<PlacedCopy>> scatterCopies(const RepeatJob& job)
{
    const BakedCurve3D& baked = job.baked;
    const double spacing = job.layout.spacing;
    const Vec3& up = job.course.up;
    const Vec3 right =
        Vec3(std::abs(up.x()) < 0.9 ? Vec3(Vec3::UnitX() - up * up.x()) : Vec3(up.unitOrthogonal()))
            .normalized();
    const Vec3 ahead = up.cross(right);

    // The outline, in cells.
    std::vector<Vec2> outline;
    Eigen::AlignedBox2d box;
    const double step =
        std::max(std::min(spacing / 4, baked.length() / 500), baked.length() / 20'000);
    for (int segment = 0; segment < job.curve.segmentCount(); ++segment) {
        const double from = baked.pointOffset(segment);
        for (int i = 0; from + i * step < baked.pointOffset(segment + 1); ++i) {
            const Vec3 place = baked.sample(from + i * step);
            box.extend(outline.emplace_back(Vec2(place.dot(right), place.dot(ahead)) / spacing));
        }
    }
    const Eigen::Array2d low = box.min().array().floor() - DiscPattern::influence;
    const Eigen::Array2d size = box.max().array().ceil() + DiscPattern::influence - low;
    if (!(size.prod() <= 20 * double(job.mostCopies) && low.abs().maxCoeff() < 1e9))
        return std::nullopt;
    const auto seed = static_cast<std::uint32_t>(job.layout.seed);
    const DiscPattern pattern(low.cast<int>(), size.cast<int>(), seed);

    std::vector<PlacedCopy> copies;
    for (int y = 0; y < size.y(); ++y) {
        std::vector<std::pair<Vec2, Vec2>> sides; // Those that reach this row.
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vec2& to = outline[i + 1 < outline.size() ? i + 1 : 0];
            if (std::max(outline[i].y(), to.y()) >= low.y() + y
                && std::min(outline[i].y(), to.y()) <= low.y() + y + 1)
                sides.emplace_back(outline[i], to);
        }
        for (int x = 0; x < size.x(); ++x) {
            const Vec2 point = pattern.pointIn(x, y);
            const auto crossings = std::ranges::count_if(sides, [&](const auto& side) {
                const auto& [a, b] = side;
                return (a.y() > point.y()) != (b.y() > point.y())
                       && point.x()
                              < a.x() + (b.x() - a.x()) * (point.y() - a.y()) / (b.y() - a.y());
            });
            if (crossings % 2 == 0)
                continue;
            // It is as high as the nearest part of the curve, unless it is dropped from there.
            const Vec3 level = (right * point.x() + ahead * point.y()) * spacing;
            const double offset = baked.closestOffset(level + up * baked.sample(0).dot(up));
            const Vec3 tangent = job.flat ? right : ahead;
            const CourseFrame frame{level + up * baked.sample(offset).dot(up),
                                    tangent,
                                    tangent.cross(up),
                                    up,
                                    {0, job.course.shift.y()}};
            const std::uint32_t key =
                noise::hash(static_cast<int>(low.x()) + x, static_cast<int>(low.y()) + y, ~seed);
            if (const std::optional<PlacedCopy> copy = variedCopy(job, frame, key, key))
                copies.emplace_back(*copy).offset = offset;
        }
        if (std::ssize(copies) > job.mostCopies)
            return std::nullopt;
    }
    return copies;
}

} // namespace camber
