#pragma once

#include "core/scene/scene_cache.h"

namespace camber {

enum class Severity { Warning, Error };

struct Problem {
    NodeId node = NodeId::Root;
    std::string_view rule; ///< A stable name, such as "stray-follower".
    Severity severity = Severity::Warning;
    Message message;
    /// Why a file did not load, for the rule "missing-file".
    std::optional<Error> cause;
};

/// In tree order, and each once.
[[nodiscard]] std::vector<Problem> findProblems(const Scene& scene, const SceneCache& cache,
                                                const Assets& assets);

} // namespace camber
