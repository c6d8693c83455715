#include "viewport/gl/overlay_batch.h"

#include "viewport/gl/render_view.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <ranges>
#include <utility>

namespace camber {
namespace {

using Pixel = OverlayBatch::Pixel;
using Segment = OverlayBatch::Segment;

/// Stands for a neighbour that a segment lacks; line.glsl knows it by its size.
constexpr Pixel noNeighbour = {1e9F, 1e9F};

float opacityWhenHidden(Occlusion occlusion)
{
    return occlusion == Occlusion::OnTop ? 1 : occlusion == Occlusion::Faint ? 0.36F : 0;
}

Pixel pixelOf(double x, double y)
{
    return {static_cast<float>(x), static_cast<float>(y)};
}

float squaredGap(const Pixel& a, const Pixel& b)
{
    return (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]);
}

/// Cuts a segment down to where one coordinate is in a range. False if nothing is left.
bool clipAxis(Vec3& a, Vec3& b, int axis, double low, double high)
{
    if (std::max(a[axis], b[axis]) < low || std::min(a[axis], b[axis]) > high)
        return false;
    for (Vec3* end : {&a, &b}) {
        const double kept = std::clamp((*end)[axis], low, high);
        if (kept != (*end)[axis]) {
            *end += (b - a) * ((kept - (*end)[axis]) / (b[axis] - a[axis]));
            (*end)[axis] = kept;
        }
    }
    return true;
}

/// To pixels and depth.
Vec3 onScreen(const RenderView& frame, const Vec3& view)
{
    const Vec2 pixel = frame.toPixel(view);
    return {pixel.x(), pixel.y(), frame.hiddenBelow(view.z())};
}

std::optional<Segment> projectLine(const RenderView& frame, const DrawList::Line& line)
{
    Vec3 a = frame.toView(line.from);
    Vec3 b = frame.toView(line.to);
    if (!(a + b).allFinite() || !(line.width > 0)
        || !clipAxis(a, b, 2, frame.camera().nearClip, frame.camera().farClip))
        return std::nullopt;
    a = onScreen(frame, a);
    b = onScreen(frame, b);
    const double width = std::min(line.width * frame.scale(), 1e5);
    const double margin = width / 2 + 2 + frame.scale();
    if (!clipAxis(a, b, 0, -margin, frame.size().x() + margin)
        || !clipAxis(a, b, 1, -margin, frame.size().y() + margin))
        return std::nullopt;
    return Segment{pixelOf(a.x(), a.y()),
                   pixelOf(b.x(), b.y()),
                   noNeighbour,
                   noNeighbour,
                   static_cast<float>(a.z()),
                   static_cast<float>(b.z()),
                   static_cast<float>(line.edged ? -width : width),
                   opacityWhenHidden(line.occlusion),
                   line.color};
}

/// Whether two joined segments are so short that one would look the same.
bool canMerge(const Segment& first, const Segment& second)
{
    return first.color == second.color && first.whenHidden == second.whenHidden
           && std::min(squaredGap(first.from, first.to), squaredGap(second.from, second.to)) < 1
           && squaredGap(first.from, second.to) < 4;
}

/// What an item looks like, to a quarter of a pixel and one part in 2,000 of its depth.
class Appearance {
public:
    Appearance& at(const Pixel& pixel, float depth)
    {
        add(std::lround(4 * pixel[0])).add(std::lround(4 * pixel[1]));
        return add(std::bit_cast<std::uint32_t>(depth) >> 12);
    }
    template <class... Words>
    Appearance& with(Words... words)
    {
        (add(std::bit_cast<std::uint32_t>(words)), ...);
        return *this;
    }
    [[nodiscard]] std::uint64_t hash() const { return m_hash; }

private:
    Appearance& add(std::uint64_t value)
    {
        m_hash = (m_hash ^ value) * 0x9e3779b97f4a7c15;
        m_hash ^= m_hash >> 32;
        return *this;
    }

    std::uint64_t m_hash = 1;
};

std::uint64_t lookOf(const Segment& line)
{
    Appearance look;
    look.at(line.from, line.fromDepth).at(line.to, line.toDepth);
    return look.with(line.width, line.whenHidden, line.color).hash();
}

std::uint64_t lookOf(const OverlayBatch::Marker& marker)
{
    Appearance look;
    look.at(marker.centre, marker.depth).at(marker.direction, 0);
    return look.with(marker.size, marker.glyph, marker.whenHidden, marker.fill, marker.outline)
        .hash();
}

/// In a crowd, leaves out each item that a later one repeats, so that filling the screen costs no
/// more for paths that lie on one another.
template <class Item>
void dropRepeats(std::vector<Item>& items)
{
    if (items.size() < OverlayBatch::crowd)
        return;
    std::vector<std::uint64_t> seen(std::bit_ceil(items.size())); // A clash only keeps a repeat.
    auto kept = items.rbegin();
    for (const Item& item : items | std::views::reverse) {
        const std::uint64_t look = lookOf(item);
        if (std::exchange(seen[look & (seen.size() - 1)], look) != look)
            *kept++ = item;
    }
    items.erase(items.begin(), kept.base());
}

void addLines(const RenderView& frame, const DrawList& list, std::vector<Segment>& segments)
{
    const auto meet = [](const Segment& first, const Segment& second) {
        return first.to == second.from && first.width == second.width;
    };
    const auto join = [](Segment& first, Segment& second) {
        first.after = second.to;
        second.before = first.from;
    };
    for (const DrawList::Line& line : list.lines) {
        const std::optional<Segment> segment = projectLine(frame, line);
        if (!segment)
            continue;
        const bool continues = !segments.empty() && meet(segments.back(), *segment);
        if (continues && (segment->from == segment->to || canMerge(segments.back(), *segment))) {
            segments.back().to = segment->to;
            segments.back().toDepth = segment->toDepth;
        } else {
            segments.push_back(*segment);
        }
    }

    dropRepeats(segments);

    std::size_t runStart = 0;
    for (std::size_t i = 0; i < segments.size(); ++i) {
        if (i + 1 < segments.size() && meet(segments[i], segments[i + 1])) {
            join(segments[i], segments[i + 1]);
            continue;
        }
        if (i > runStart + 1 && meet(segments[i], segments[runStart]))
            join(segments[i], segments[runStart]);
        runStart = i + 1;
    }
}

void addMarkers(const RenderView& frame, const DrawList& list,
                std::vector<OverlayBatch::Marker>& markers)
{
    for (const DrawList::Marker& marker : list.markers) {
        const Vec3 view = frame.toView(marker.position);
        if (!(view.z() >= frame.camera().nearClip && view.z() <= frame.camera().farClip))
            continue;
        const Vec3 screen = onScreen(frame, view);
        Eigen::Array2d centre = screen.head<2>();
        double size = marker.size * frame.scale();
        if (!(size > 0 && (centre > -size).all() && (centre < frame.size().array() + size).all()))
            continue;
        if (marker.glyph == DrawList::Glyph::Square) { // Its sides fall between pixels.
            size = std::round(size);
            centre = (centre - size / 2).round() + size / 2;
        }
        const bool turns = marker.glyph == DrawList::Glyph::Arrow && marker.direction.norm() > 0;
        const Vec2 direction = turns ? marker.direction.normalized() : Vec2::UnitX();
        markers.push_back({pixelOf(centre.x(), centre.y()), pixelOf(direction.x(), -direction.y()),
                           static_cast<float>(size), static_cast<float>(marker.glyph),
                           static_cast<float>(screen.z()), opacityWhenHidden(marker.occlusion),
                           marker.fill, marker.outline});
    }
    dropRepeats(markers);
}

} // namespace

void OverlayBatch::fill(const RenderView& frame, const DrawList& list)
{
    if (list.identity && list.identity == m_identity && frame.size() == m_size)
        return;
    m_identity = list.identity;
    m_size = frame.size();
    corners.clear();
    segments.clear();
    markers.clear();
    for (const DrawList::Triangle& triangle : list.triangles) {
        if (!(triangle.a + triangle.b + triangle.c).allFinite())
            continue;
        for (const Vec3* world : {&triangle.a, &triangle.b, &triangle.c}) {
            const Eigen::Vector3f at = (*world - frame.eye()).cast<float>();
            corners.push_back(
                {{at.x(), at.y(), at.z()}, opacityWhenHidden(triangle.occlusion), triangle.color});
        }
    }
    addLines(frame, list, segments);
    addMarkers(frame, list, markers);
}

} // namespace camber
