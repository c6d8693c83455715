#pragma once

// Mending and silencing problems, each as one undo step, and the words for banking.
#include "core/analysis/banking.h"
#include "core/analysis/problems.h"
#include "undo/edit.h"

#include <QStringList>

namespace camber::commands {

/// For a button and for the history.
[[nodiscard]] QString fixName(Fix fix);
/// `problem` must have been found in the document as it is now.
void applyFix(Document& document, const Problem& problem);

void setSilenced(Document& document, NodeId node, const std::string& rule, bool silenced);

/// A request to level the selected path, for the follower that speaks for it.
[[nodiscard]] BankRequest levelRequest(const Document& document, NodeId path);
/// What was done and what could not be, as sentences.
[[nodiscard]] QStringList describe(const Banking& banking, const BankRequest& request,
                                   int pointsBefore);

} // namespace camber::commands
