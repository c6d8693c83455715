#pragma once

#include "core/base/space.h"

#include <vector>

namespace camber {

/// A bounding volume hierarchy over numbered boxes that move. A move only widens the boxes above
/// it, and the tree is built afresh once its searches have cost several times as much as that.
/// Only reset() allocates.
class BoundsTree {
public:
    /// Makes this many boxes, all empty.
    void reset(int count);
    void set(int index, const Box& box);
    /// Appends the numbers of the boxes that meet `box`, in rising order.
    void find(const Box& box, std::vector<int>& found);

private:
    // The subtree over m_order[first, end) has its root at the middle of that range.
    Box build(int first, int end);
    void search(const Box& box, int first, int end, std::vector<int>& found);

    std::vector<Box> m_boxes;  ///< By number.
    std::vector<int> m_places; ///< By number: where it is in m_order.
    std::vector<int> m_order;
    std::vector<Box> m_subtrees; ///< In step with m_order.
    std::size_t m_visits = 0;    ///< Since it was built.
    bool m_built = false;
    bool m_widened = false;
};

} // namespace camber
