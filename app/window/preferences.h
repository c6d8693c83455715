#pragma once

#include "app/common/theme.h"
#include "viewport/tools/common/tool_settings.h"

class QSettings;

namespace camber {

[[nodiscard]] Theme readTheme(const QSettings& settings);
void writeTheme(QSettings& settings, Theme theme);

/// The switches and steps, but not the mode. A value that makes no sense keeps its default.
void readToolSettings(const QSettings& settings, ToolSettings& tools);
void writeToolSettings(QSettings& settings, const ToolSettings& tools);

} // namespace camber
