#include "core/formats/levels/level_format.h"

namespace camber {

Message notShownMessage(const std::map<std::string, int>& skipped)
{
    constexpr std::size_t mostTypes = 8;
    std::vector<std::pair<std::string, int>> ranked(skipped.begin(), skipped.end());
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<std::string, int>::second);
    std::string list;
    for (std::size_t i = 0; i < ranked.size() && i < mostTypes; ++i)
        list += (i > 0 ? ", " : "") + std::to_string(ranked[i].second) + ' ' + ranked[i].first;
    return {CAMBER_TR("Formats", "Not shown, and left as they are: %1."),
            list + (ranked.size() > mostTypes ? ", …" : "")};
}

} // namespace camber
