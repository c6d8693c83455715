#pragma once

// Turns the core's messages into the user's language, and users' own text into safe labels.
#include "core/scene/cache/scene_cache.h"

#include <QCoreApplication>

namespace camber {

struct Problem;

/// The translation context of the program's free functions.
struct App {
    Q_DECLARE_TR_FUNCTIONS(camber::App)
};

[[nodiscard]] QString translated(const Text& text);
[[nodiscard]] QString translated(const Message& message);
/// "file:line:column: cause", with as much of the place as is known.
[[nodiscard]] QString describe(const Error& error);
/// Without the node's name.
[[nodiscard]] QString describe(const Problem& problem);

/// Qt would take markup in a tooltip for rich text, and & in a menu or a tab for a mnemonic.
[[nodiscard]] QString plainTooltip(const QString& text);
[[nodiscard]] QString plainCaption(QString text);

} // namespace camber
