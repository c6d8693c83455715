#include "viewport/tools/painting/study_painter.h"

#include "viewport/tools/view/palette.h"
#include "viewport/tools/view/projector.h"

#include <algorithm>
#include <utility>

namespace camber {

void paintColoring(DrawList& list, const ViewCamera& camera, const SceneCache& cache,
                   const Profile& profile, const ColorScale& scale)
{
    const Occlusion occlusion = profile.dimension == 2 ? Occlusion::OnTop : Occlusion::Faint;
    const Projector projector(camera, cache.toWorld(profile.path));
    std::vector<DrawList::Line> colored;
    projector.flatten(cache.curve(profile.path), projector.screen(), [&](const CurvePiece& piece) {
        const double pixels =
            (piece.to - piece.from).norm() * projector.pixelsPerUnit((piece.from + piece.to) / 2);
        const Vec3 from = projector.world(piece.from);
        const Vec3 to = projector.world(piece.to);
        list.lines.push_back({from, to, palette::edge, 8, occlusion});
        const int steps = static_cast<int>(std::clamp(pixels / 4, 1.0, 64.0));
        for (int i = 0; i < steps; ++i) {
            const double at = piece.segment + std::lerp(piece.fromT, piece.toT, (i + 0.5) / steps);
            const double value =
                shownValue(profile.sampleWhere(&ProfileSample::at, at), scale.quantity);
            colored.push_back({from + (to - from) * i / steps, from + (to - from) * (i + 1) / steps,
                               scale.colorAt(scale.range.partOf(value)), 5.5F, occlusion});
        }
    });
    list.lines.insert(list.lines.end(), colored.begin(), colored.end());
}

void paintComb(DrawList& list, const ViewCamera& camera, const Profile& profile)
{
    // Scaled to a bend that is tighter than most, so that one hairpin does not flatten the rest.
    std::vector<double> bends;
    for (const ProfileSample& sample : profile.samples) {
        if (sample.bend.norm() > 1e-9)
            bends.push_back(sample.bend.norm());
    }
    if (bends.empty())
        return;
    const auto tight = bends.begin() + std::ssize(bends) * 9 / 10;
    std::ranges::nth_element(bends, tight);

    const Occlusion occlusion = profile.dimension == 2 ? Occlusion::OnTop : Occlusion::Faint;
    const Projector projector(camera, Transform::Identity());
    const Color color = Color::rgb(0x19c9b0);
    Vec3 lastTip = Vec3::Zero();
    bool joined = false;
    Vec2 lastTooth = Vec2::Constant(HUGE_VAL);
    for (const ProfileSample& sample : profile.samples) {
        const Vec3 view = projector.view(sample.position);
        if (!projector.inFront(view)
            || projector.screen().exteriorDistance(projector.pixel(view)) > 150) {
            joined = false;
            continue;
        }
        const double perPixel = 1 / projector.pixelsPerUnit(view);
        const double pixels = std::min(44 * sample.bend.norm() / *tight, 150.0);
        const Vec3 tip = sample.position - sample.bend.normalized() * pixels * perPixel;
        if ((projector.pixel(view) - lastTooth).norm() >= 5) {
            lastTooth = projector.pixel(view);
            list.lines.push_back({sample.position, tip, color.withAlpha(185), 1, occlusion});
        }
        if (joined && (tip - lastTip).norm() < 2 * perPixel)
            continue;
        if (std::exchange(joined, true))
            list.lines.push_back({lastTip, tip, color, 1.5, occlusion});
        lastTip = tip;
    }
}

void paintSpotlight(DrawList& list, const SceneCache& cache, const ProblemPlace& place)
{
    const std::vector<Vec3> places = placesAlong(cache, place);
    for (const auto& [color, width] :
         {std::pair(palette::edge, 8.F), std::pair(palette::danger, 5.F)}) {
        for (std::size_t i = 1; i < places.size(); ++i)
            list.lines.push_back({places[i - 1], places[i], color, width, Occlusion::OnTop});
    }
    list.mark(place.position, DrawList::Glyph::Ring, 30, palette::danger);
}

std::vector<Vec3> placesAlong(const SceneCache& cache, const ProblemPlace& place)
{
    const BakedCurve3D& baked = cache.baked(place.path);
    const double length = place.to - place.from + (place.to < place.from ? baked.length() : 0);
    const int steps = static_cast<int>(std::clamp(length / baked.interval(), 32.0, 2000.0));
    std::vector<Vec3> places;
    for (int i = 0; length > 0 && i <= steps; ++i)
        places.emplace_back(cache.toWorld(place.path)
                            * baked.sample(place.from + length * i / steps));
    return places;
}

} // namespace camber
