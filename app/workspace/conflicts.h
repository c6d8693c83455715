#pragma once

#include "app/common/messages.h"

#include <QStringList>

namespace camber {

/// A paragraph that lists MergedScene::conflicts.
[[nodiscard]] inline QString describeConflicts(const std::vector<std::string>& paths)
{
    constexpr int mostListed = 8;
    QStringList names;
    for (const std::string& path : paths)
        names << (path.empty() ? App::tr("The scene's own settings")
                               : QString::fromStdString(path).simplified());
    names.removeDuplicates();
    if (names.size() > mostListed)
        names = names.first(mostListed) << QStringLiteral("…");
    return App::tr("You have both changed:") + "\n• " + names.join("\n• ");
}

} // namespace camber
