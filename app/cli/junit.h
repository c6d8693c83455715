#pragma once

// JUnit XML, as CI systems read it.
#include <QByteArray>
#include <QString>

#include <optional>
#include <vector>

namespace camber::junit {

enum class Verdict { Passed, Failed, Broken };

struct Case {
    QString className;
    QString name;
    Verdict verdict = Verdict::Passed;
    /// The kind of fault, and one line about it.
    QString type;
    QString message;
    /// The whole fault, or a remark on a case that passed.
    QString text;
    std::optional<double> seconds;
};

struct Suite {
    QString name;
    std::vector<Case> cases;
};

/// Well formed, whatever characters the texts hold.
[[nodiscard]] QByteArray report(const QString& name, const std::vector<Suite>& suites);

} // namespace camber::junit
