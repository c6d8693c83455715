#pragma once

#include "core/curve/math/triple.h"

#include <span>
#include <vector>

namespace camber::detail {

/// How many items share a block. What is kept by block is redone by block, so an edit of a long
/// curve costs about as much as one of a curve with this many points.
constexpr int blockSize = 256;

constexpr int blocksFor(int items)
{
    return (items + blockSize - 1) / blockSize;
}

/// The least index in [low, high) of which `holds` is true, or `high`. It is true of all later
/// ones.
template <class Predicate>
int firstWhere(int low, int high, const Predicate& holds)
{
    // With no branch that depends on the answer, since those would be mispredicted half of the
    // time.
    int count = high - low;
    for (; count > 1; count -= count / 2)
        low += holds(low + count / 2 - 1) ? 0 : count / 2;
    return count > 0 && !holds(low) ? low + 1 : low;
}

/// The sum of all the items before each one. A sum is that of whole blocks plus that of a part of
/// one, always in the same order, so its bits do not depend on which items changed last.
template <class Total>
class RunningTotals {
public:
    /// `index` may be the number of items.
    CAMBER_INLINE Total operator[](std::size_t index) const
    {
        return m_beforeBlock[index / blockSize] + m_withinBlock[index];
    }
    [[nodiscard]] Total whole() const { return (*this)[m_withinBlock.size() - 1]; }
    [[nodiscard]] const Total& beforeBlock(int block) const { return m_beforeBlock[block]; }
    [[nodiscard]] const Total& withinBlock(int index) const { return m_withinBlock[index]; }

    /// `changed` is in rising order. With another `count` than before, all items are read.
    template <class ItemAt>
    void update(int count, std::span<const int> changed, const ItemAt& itemAt)
    {
        int first = changed.empty() ? count : changed.front();
        if (count + 1 != std::ssize(m_withinBlock)) {
            m_withinBlock.assign(count + 1, Total{});
            m_ofBlock.resize(count / blockSize);
            m_beforeBlock.resize(count / blockSize + 1);
            for (int index = first = 0; index < count;)
                index = sumBlockFrom(index, count, itemAt);
        } else {
            int done = 0;
            for (const int index : changed)
                done = index < done ? done : sumBlockFrom(index, count, itemAt);
        }
        Total sum = m_beforeBlock[first / blockSize];
        for (int block = first / blockSize; block < count / blockSize; ++block) {
            sum = sum + m_ofBlock[block];
            m_beforeBlock[block + 1] = sum;
        }
    }

private:
    /// Returns where the block ends.
    template <class ItemAt>
    int sumBlockFrom(int first, int count, const ItemAt& itemAt)
    {
        const int end = std::min(count, (first / blockSize + 1) * blockSize);
        Total sum = m_withinBlock[first];
        for (int index = first; index < end; ++index) {
            m_withinBlock[index] = sum;
            sum = sum + itemAt(index);
        }
        (end % blockSize == 0 ? m_ofBlock[first / blockSize] : m_withinBlock[end]) = sum;
        return end;
    }

    std::vector<Total> m_withinBlock;
    std::vector<Total> m_ofBlock; ///< Of each that is full.
    std::vector<Total> m_beforeBlock;
};

} // namespace camber::detail
