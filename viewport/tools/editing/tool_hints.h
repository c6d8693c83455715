#pragma once

#include "viewport/tools/common/curve_target.h"
#include "viewport/tools/common/handle.h"
#include "viewport/tools/common/tool_settings.h"

namespace camber {

/// What a click or a drag would do on `hovered`. `mode` is the toolbar's, and `effective` what the
/// modifiers make of it.
[[nodiscard]] QString hoverHint(const Document& document, const std::optional<CurveTarget>& path,
                                ToolMode mode, ToolMode effective, const Handle& hovered,
                                bool closes);

} // namespace camber
