#pragma once

#include "core/scene/cache/scene_cache.h"

namespace camber {

enum class Severity { Warning, Error };

/// Where on a path a problem is. Offsets are in the path's own units.
struct ProblemPlace {
    NodeId path = NodeId::Root;
    double offset = 0; ///< Where it is worst.
    /// The stretch that it covers. Across the seam of a closed path, `to` is less than `from`.
    double from = 0;
    double to = 0;
    Vec3 position = Vec3::Zero(); ///< In the world, at `offset`.
    int point = -1;               ///< The control point that it is about, if any.
};

/// The one obvious way to mend a problem.
enum class Fix {
    None,
    EnableUpVectors,
    UsePhysicsStep,
    AddShape,
    ClearLookAt,
    MakeOriented,
    AlignHandles,
    MergePoints,
    CloseLoop,
    ApplyScale,
    Lift,
    Carve,
    Reverse,
    FlowDownhill,
    LinkEnd,
    AlignBranch,
    FindRoute,
};

struct Problem {
    NodeId node = NodeId::Root;
    std::string_view rule; ///< A stable name, such as "stray-follower".
    Severity severity = Severity::Warning;
    Message message;
    /// Where and why a file did not load or compile.
    std::optional<Error> cause;
    std::optional<ProblemPlace> place;
    Fix fix = Fix::None;
};

/// In tree order, each once, and without those that a node has silenced.
[[nodiscard]] std::vector<Problem> findProblems(const Scene& scene, const SceneCache& cache,
                                                const Assets& assets);
/// Only those in how nodes are put together, which take no measuring or compiling to find.
[[nodiscard]] std::vector<Problem> findSetupProblems(const Scene& scene, const SceneCache& cache,
                                                     const Assets& assets);

/// For messages: "12.5 m" or "40 px", and "25°". Rounded to about three figures.
[[nodiscard]] std::string lengthFigure(double length, int dimension);
[[nodiscard]] std::string angleFigure(double angle);

} // namespace camber
