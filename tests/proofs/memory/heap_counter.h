#pragma once

// Linking heap_counter.cpp replaces the program's operator new with one that counts.
#include <cstddef>

namespace camber::test {

struct HeapUse {
    std::size_t allocations = 0; ///< Since the program began.
    std::size_t bytes = 0;       ///< Held now.
};

HeapUse heapUse();

} // namespace camber::test
