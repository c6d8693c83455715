#pragma once

// What scripts can set and expect.
#include "app/qa/session.h"

namespace camber::qa {

/// A property, or one of the values that are worked out: "length", "point.2.tilt" and the like.
/// While simulating it is the simulation's.
[[nodiscard]] QString nodeValue(Session& session, const QString& node, const QString& key);
[[nodiscard]] QString editorValue(Session& session, const QString& key);
/// A property or a field of a point, as one undo step.
void setNodeValue(Session& session, const QString& node, const QString& key, const QString& value);

// The same for a document alone.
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
