#pragma once

// The values of values.h, and the editor's own, in the window that a script drives.
#include "app/qa/script/values.h"
#include "app/qa/session.h"

namespace camber::qa {

/// While simulating it is the simulation's.
[[nodiscard]] QString nodeValue(Session& session, const QString& node, const QString& key);
[[nodiscard]] QString editorValue(Session& session, const QString& key);
void setNodeValue(Session& session, const QString& node, const QString& key, const QString& value);

} // namespace camber::qa
