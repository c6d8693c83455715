#include "core/scene/nodes/sweep_sections.h"
#include "core/scene/nodes/building.h"
#include "core/scene/values/conventions.h"

namespace camber {
namespace {

/// The tangent of a segment at one of its ends, which a handle of no length does not give.
Vec3 directionAtEnd(const Curve3D& curve, int segment, bool atStart)
{
    return atStart ? curve.sample(segment, 1e-5) - curve.sample(segment, 0)
                   : curve.sample(segment, 1) - curve.sample(segment, 1 - 1e-5);
}

/// A point is smooth if it has a handle, and the curve goes straight through it.
bool isSmoothAt(const Curve3D& curve, int index)
{
    const int before = (index + curve.pointCount() - 1) % curve.pointCount();
    return !(curve.point(index).in.isZero(0) && curve.point(index).out.isZero(0))
           && directionAtEnd(curve, before, false)
                      .normalized()
                      .dot(directionAtEnd(curve, index, true).normalized())
                  > std::cos(radians(5));
}

/// Returns how far the corners' edges may be from the curve.
double flattenOutline(const Curve3D& curve, const Transform& toSection, double tolerance,
                      std::vector<SectionCorner>& corners)
{
    constexpr int mostCorners = 2000;
    double error = 0;
    for (int i = 0; i < curve.pointCount() && i < mostCorners; ++i) {
        const int material = static_cast<int>(
            std::clamp(curve.pointChannel(i, materialChannel).value_or(0), 0.0, 1000.0));
        const auto add = [&](const Vec3& place, bool smooth) {
            corners.push_back({(toSection * place).head<2>(), smooth, material});
        };
        const CurvePoint3D& from = curve.point(i);
        const CurvePoint3D& to = curve.point((i + 1) % curve.pointCount());
        add(from.position, isSmoothAt(curve, i));
        if (i >= curve.segmentCount() || (from.out.isZero(0) && to.in.isZero(0)))
            continue;
        // Wang's bound, from the second differences of the control points.
        const Vec3 middle = to.position + to.in - from.position - from.out;
        const double bow = 0.75
                           * std::max((toSection.linear() * (middle - from.out)).norm(),
                                      (toSection.linear() * (middle + to.in)).norm());
        const double most = std::max(1, mostCorners / curve.pointCount());
        const int pieces =
            static_cast<int>(std::min(std::max(std::ceil(std::sqrt(bow / tolerance)), 4.0), most));
        error = std::max(error, bow / (pieces * pieces));
        for (int k = 1; k < pieces; ++k)
            add(curve.sample(i, double(k) / pieces), true);
    }
    return error;
}

} // namespace

Vec2 Sweep::size() const
{
    const std::array<Vec2, 6> usual{{{8, 0.3}, {4, 0}, {1, 0}, {1.5, 0.16}, {0.3, 1}, {0, 0}}};
    const Vec2& own = usual[static_cast<std::size_t>(profile)];
    return {width > 0 ? width : own.x(), height > 0 ? height : own.y()};
}

CrossSection builtInSection(const Sweep& sweep, double textureWidth)
{
    const double half = sweep.size().x() / 2;
    const double height = sweep.size().y();
    // A finer circle than the tolerance needs, since the eye finds the flats of a coarse one.
    const auto roundTolerance = [&](double radius) {
        return std::min(sweep.tolerance / 2, radius / 128);
    };
    CrossSection section;
    if (sweep.profile == SweepProfile::Road) {
        // A vertex near the middle keeps the centre line on the path, however the road twists. It
        // is a little to one side, since an engine's ray that falls exactly on an edge can miss
        // both of its triangles, and games drop rays on the centre line.
        section.add({{{-half, 0}},
                     {{half * roadCrown, 0}, true},
                     {{half, 0}, false, 1},
                     {{half, -height}, false, 1},
                     {{-half, -height}, false, 1}},
                    true, textureWidth);
        section.stretchTextureAcross();
        section.capMaterial = 1;
    } else if (sweep.profile == SweepProfile::Tube) {
        section.addCircle(Vec2::Zero(), half, roundTolerance(half), textureWidth);
        section.bed = -half;
    } else if (sweep.profile == SweepProfile::Rails) {
        for (const double x : {-half, half})
            section.addCircle({x, 0}, height / 2, sweep.tolerance / 2, textureWidth);
        section.bed = -height / 2;
    } else if (sweep.profile == SweepProfile::Wall) {
        section.add({{{-half, 0}}, {{-half, height}}, {{half, height}}, {{half, 0}}}, true,
                    textureWidth);
        section.bed = roadBedDepth;
    } else {
        section = ribbonSection(2 * half);
    }
    return section;
}

CrossSection customSection(const Sweep& sweep,
                           std::span<const std::pair<const Curve3D*, Transform>> outlines,
                           double textureWidth)
{
    const auto sectionAt = [&](const Vec2& scale, double tolerance) {
        const Transform toMetres = makeTransform(Vec3::Zero(), Mat3::Identity(),
                                                 Vec3(scale.x(), -scale.y(), 1) / pixelsPerMetre);
        CrossSection section;
        for (const auto& [curve, toSweep] : outlines) {
            std::vector<SectionCorner> corners;
            section.error = std::max(
                section.error, flattenOutline(*curve, toMetres * toSweep, tolerance, corners));
            if (section.columns.size() < 10'000)
                section.add(std::move(corners), curve->closed(), textureWidth);
        }
        return section;
    };
    const Vec2 drawn = sectionAt(Vec2::Ones(), 1e-4).bounds().sizes();
    const auto factor = [](double wanted, double size) {
        return wanted > 0 && size > 0 ? wanted / size : 0;
    };
    Vec2 scale(factor(sweep.width, drawn.x()), factor(sweep.height, drawn.y()));
    // With only one size given, it keeps its proportions.
    scale = (scale.array() > 0).select(scale, scale.isZero(0) ? 1 : scale.maxCoeff());
    CrossSection section = sectionAt(scale, sweep.tolerance / 2);
    for (const CrossSection::Column& column : section.columns) {
        if (column.normal.y() > 0.7)
            section.bed = std::min(section.bed, column.position.y());
    }
    return section;
}

} // namespace camber
