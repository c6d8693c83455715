#pragma once

// What scripts can set and expect.
#include "app/qa/script/script.h"
#include "undo/document.h"
#include "viewport/tools/painting/geometry_painter.h"

namespace camber::qa {

/// A value as a script writes it: text without quotes, and numbers with commas between them.
[[nodiscard]] QString scriptText(const Value& value);
/// A property, or one of the values that are worked out: "length", "point.2.tilt" and the like.
[[nodiscard]] QString shownValue(const ShownScene& shown, const Node& found, const QString& key);
/// A property or a field of a point, as one undo step.
void setValue(Document& document, NodeId id, const QString& key, const QString& value);
[[nodiscard]] QString valueText(const Document& document, NodeId id, const QString& key);

/// "[= | != | < | > | contains] VALUE [within TOLERANCE]".
class Expectation {
public:
    explicit Expectation(Words& words);
    /// Fails the step unless `actual` meets it.
    void check(const QString& what, const QString& actual) const;

private:
    [[nodiscard]] bool metBy(const QString& actual) const;

    QString m_relation = "=";
    QString m_expected;
    double m_tolerance = 1e-6;
};

} // namespace camber::qa
