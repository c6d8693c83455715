#pragma once

#include "app/actions/menu_context.h"
#include "core/analysis/banking.h"

namespace camber {

/// Asks for a speed and a largest angle, says what they would give, and on OK banks the path.
void askToBank(const MenuContext& context, NodeId path);

using BankRequests = std::vector<std::pair<NodeId, BankRequest>>;
/// Banks paths of the current scene as one undo step, and says how the worst came out, with
/// `advice` if that one missed its aim.
void bankInBackground(const MenuContext& context, const QString& name, const BankRequests& requests,
                      const QString& advice = {});

} // namespace camber
