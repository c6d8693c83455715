#pragma once

// The steps that put the view and the tools into a state, both read and written.
#include "app/qa/script/script.h"
#include "viewport/tools/scene_view.h"

namespace camber::qa {

/// The names of the ToolModes, in their order.
[[nodiscard]] QStringList toolNames();

/// What follows "tool": "add", "snap true" or "metre-step 0.5".
[[nodiscard]] std::function<void(ToolSettings&)> takeToolSetting(Words& words);
/// A `tool` step for each difference.
[[nodiscard]] std::vector<QStringList> toolSteps(const ToolSettings& from, const ToolSettings& to);

/// What follows "view": "at X,Y distance D", or "at X,Y,Z distance D turned YAW,PITCH
/// [orthographic]".
[[nodiscard]] std::function<void(SceneView&)> takeExactView(Words& words);
/// Those words for a view, with numbers rounded to less than can be seen.
[[nodiscard]] QStringList viewWords(const SceneView& view);

} // namespace camber::qa
