#pragma once

#include <QColor>
#include <QIcon>

namespace camber {

struct Node;

enum class Theme { Dark, Light };

/// Sets the whole application's style, palette and font.
void applyTheme(Theme theme);

/// One of the project's line icons, drawn at any scale; by default in the text colour of the
/// moment.
[[nodiscard]] QIcon icon(const QString& name, const QColor& color = {});
/// The icon of a node's type, tinted by its role; a path's is in its own colour.
[[nodiscard]] QIcon iconFor(const Node& node);

} // namespace camber
