#pragma once

#include "core/base/result.h"

#include <QString>

namespace camber {

/// What a user types for a number: a value, or a change to the one that is there.
struct TypedNumber {
    double factor = 0; ///< Of the old value.
    double added = 0;

    [[nodiscard]] double appliedTo(double old) const
    {
        return factor == 0 ? added : old * factor + added;
    }
};

/// Takes arithmetic with + - * / and brackets, such as "2*80", and after "+=", "-=", "*=" or "/="
/// a change. Each number has a decimal point or comma, and perhaps `unit` after it.
Result<TypedNumber> parseNumber(const QString& text, const QString& unit = {});

} // namespace camber
