#pragma once

#include <algorithm>
#include <functional>

namespace camber {

/// As std::ranges::sort, in a tenth of the code, which counts in a game that is downloaded.
template <class Range, class Less = std::ranges::less, class Key = std::identity>
void heapSort(Range&& range, Less less = {}, Key key = {})
{
    if (std::ranges::is_sorted(range, less, key))
        return;
    std::ranges::make_heap(range, less, key);
    std::ranges::sort_heap(range, less, key);
}

} // namespace camber
