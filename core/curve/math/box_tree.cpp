#include "core/curve/math/box_tree.h"

namespace camber::detail {
namespace {

double leastOf(const double (&values)[4])
{
    return std::min(std::min(values[0], values[1]), std::min(values[2], values[3]));
}

double greatestOf(const double (&values)[4])
{
    return std::max(std::max(values[0], values[1]), std::max(values[2], values[3]));
}

Triple lowCorner(const TripleColumns<4>& corners)
{
    return {leastOf(corners.x), leastOf(corners.y), leastOf(corners.z)};
}

Triple highCorner(const TripleColumns<4>& corners)
{
    return {greatestOf(corners.x), greatestOf(corners.y), greatestOf(corners.z)};
}

} // namespace

void BoxTree::reset(int leafCount)
{
    const int twigs = (leafCount + 3) / 4;
    m_firstTwig = 0;
    for (int width = 1; width < twigs; width *= 4)
        m_firstTwig += width;

    Node empty{};
    for (int i = 0; i < 4; ++i) {
        empty.low.set(i, {infinity, infinity, infinity});
        empty.high.set(i, {-infinity, -infinity, -infinity});
    }
    m_nodes.assign(m_firstTwig + twigs, empty);
}

void BoxTree::setLeaf(int leaf, const Triple& low, const Triple& high)
{
    Node& twig = m_nodes[m_firstTwig + leaf / 4];
    twig.low.set(leaf % 4, low);
    twig.high.set(leaf % 4, high);
}

void BoxTree::refit(int firstLeaf, int lastLeaf)
{
    int first = m_firstTwig + firstLeaf / 4;
    int last = m_firstTwig + lastLeaf / 4;
    for (; first > 0; first = (first - 1) / 4, last = (last - 1) / 4) {
        for (int index = first; index <= last; ++index) {
            Node& parent = m_nodes[(index - 1) / 4];
            parent.low.set((index - 1) % 4, lowCorner(m_nodes[index].low));
            parent.high.set((index - 1) % 4, highCorner(m_nodes[index].high));
        }
    }
}

double BoxTree::largestCoordinate() const
{
    const Node& root = m_nodes.front();
    return std::max(detail::largestCoordinate(lowCorner(root.low)),
                    detail::largestCoordinate(highCorner(root.high)));
}

} // namespace camber::detail
