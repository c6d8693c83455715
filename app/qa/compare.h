#pragma once

// The `compare` step: a screenshot against its baseline.
#include "app/qa/script/script.h"

#include <QImage>

#include <functional>

namespace camber::qa {

class Session;

/// What one `compare` found.
struct Comparison {
    QString name;
    QString verdict;
    bool passed = false;
    /// Files. Empty where there is no such picture.
    QString baseline;
    QString actual;
    QString difference;
};

struct Baselines {
    QString folder;
    /// Where, within the output folder, the actual and difference pictures go.
    QString results = ".";
    bool update = false;
    std::function<void(const Comparison&)> compared;
};

struct Difference {
    qint64 differing = 0;
    qint64 compared = 0;
    /// The actual picture in grey, with what differs in red and what is masked in blue.
    QImage picture;
};

/// A pixel differs if a channel is off by more than `tolerance`, or if only one picture has it.
[[nodiscard]] Difference differenceOf(const QImage& baseline, const QImage& actual, int tolerance,
                                      const std::vector<QRect>& masks);

[[nodiscard]] std::function<void(Session&)> parseCompare(const QString& verb, Words& words);

} // namespace camber::qa
