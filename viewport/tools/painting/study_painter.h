#pragma once

// What a PathStudy adds to a view.
#include "core/analysis/problems.h"
#include "viewport/tools/painting/quantities.h"
#include "viewport/tools/view/draw_list.h"
#include "viewport/tools/view/view_camera.h"

namespace camber {

/// A wider line over the profile's path. Its cost follows the path's size on screen.
void paintColoring(DrawList& list, const ViewCamera& camera, const SceneCache& cache,
                   const Profile& profile, const ColorScale& scale);
/// Teeth on the outside of each bend, as long as the bend is tight, and a line along their tips.
void paintComb(DrawList& list, const ViewCamera& camera, const Profile& profile);
void paintSpotlight(DrawList& list, const SceneCache& cache, const ProblemPlace& place);

/// World positions from one end of a problem's stretch to the other.
[[nodiscard]] std::vector<Vec3> placesAlong(const SceneCache& cache, const ProblemPlace& place);

} // namespace camber
