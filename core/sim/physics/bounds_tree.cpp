#include "core/sim/physics/bounds_tree.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace camber {

void BoundsTree::reset(int count)
{
    m_boxes.assign(count, Box());
    m_subtrees.resize(count);
    m_places.resize(count);
    m_order.resize(count);
    std::iota(m_order.begin(), m_order.end(), 0);
    m_built = false;
}

void BoundsTree::set(int index, const Box& box)
{
    m_boxes[index] = box.min().allFinite() && box.max().allFinite() ? box : Box();
    if (!m_built || m_boxes[index].isEmpty())
        return;
    const int place = m_places[index];
    for (int first = 0, end = static_cast<int>(m_order.size()); first < end;) {
        const int middle = std::midpoint(first, end - 1);
        m_widened = m_widened || !m_subtrees[middle].contains(box);
        m_subtrees[middle].extend(box);
        if (place >= middle)
            first = middle + 1;
        if (place <= middle)
            end = middle;
    }
}

Box BoundsTree::build(int first, int end)
{
    if (first == end)
        return {};
    Box centres;
    for (int i = first; i < end; ++i)
        centres.extend(m_boxes[m_order[i]].center());
    int axis = 0;
    centres.sizes().maxCoeff(&axis);
    const int middle = std::midpoint(first, end - 1);
    const auto order = m_order.begin();
    std::ranges::nth_element(order + first, order + middle, order + end, {}, [&](int index) {
        return m_boxes[index].min()[axis] + m_boxes[index].max()[axis];
    });
    m_places[m_order[middle]] = middle;
    return m_subtrees[middle] =
               m_boxes[m_order[middle]].merged(build(first, middle)).merged(build(middle + 1, end));
}

void BoundsTree::find(const Box& box, std::vector<int>& found)
{
    const std::size_t count = m_order.size();
    if (!m_built || (m_widened && m_visits > 16 * count * std::bit_width(count))) {
        build(0, static_cast<int>(count));
        m_built = true;
        m_widened = false;
        m_visits = 0;
    }
    const std::ptrdiff_t had = std::ssize(found);
    search(box, 0, static_cast<int>(count), found);
    std::sort(found.begin() + had, found.end());
}

void BoundsTree::search(const Box& box, int first, int end, std::vector<int>& found)
{
    if (first == end)
        return;
    ++m_visits;
    const int middle = std::midpoint(first, end - 1);
    if (!m_subtrees[middle].intersects(box))
        return;
    if (m_boxes[m_order[middle]].intersects(box))
        found.push_back(m_order[middle]);
    search(box, first, middle, found);
    search(box, middle + 1, end, found);
}

} // namespace camber
