#pragma once

// Says a change to a scene in a script's words.
#include "undo/document.h"

#include <QStringList>

namespace camber::qa {

/// The `set` steps, each as its words, that turn `before` into exactly the document's scene; or
/// nothing, if a few of them will not do that.
[[nodiscard]] std::optional<std::vector<QStringList>> setStepsFrom(const Scene& before,
                                                                   const Document& document);

} // namespace camber::qa
