#pragma once

// How the numbers of a property are shown and typed.
#include "app/common/number_field.h"
#include "core/scene/nodes/property.h"

namespace camber {

/// 1 for a number, 2 or 3 for a vector, and otherwise 0.
[[nodiscard]] int componentCount(const Property& property);
[[nodiscard]] NumberFormat formatFor(const Property& property, int dimension, int component);

/// As a field shows it, with angles in degrees.
[[nodiscard]] double shownComponent(const Property& property, Value value, int component);
void setShownComponent(const Property& property, Value& value, int component, double number);

} // namespace camber
