#pragma once

#include "core/scene/scene.h"

namespace camber {

/// `imported`, changed so that its top-level nodes can be copied to the top of `host` under the
/// names they have. Those that clash are renamed, with a warning; very many go into one group,
/// named `title`. References between its nodes still hold.
[[nodiscard]] Scene fitForImport(const Scene& imported, const Scene& host, const std::string& title,
                                 std::vector<Error>& warnings);

} // namespace camber
