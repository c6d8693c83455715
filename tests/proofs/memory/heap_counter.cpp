#include "tests/proofs/memory/heap_counter.h"

#include <atomic>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <new>

namespace {

std::atomic<std::size_t> allocationCount;
std::atomic<std::size_t> heldBytes;

/// Sits just before what the caller gets.
struct BlockHeader {
    void* block;
    std::size_t size;
};

} // namespace

camber::test::HeapUse camber::test::heapUse()
{
    return {allocationCount, heldBytes};
}

void* operator new(std::size_t size, std::align_val_t alignment)
{
    std::size_t room = size + static_cast<std::size_t>(alignment);
    const BlockHeader header = {std::malloc(sizeof(BlockHeader) + room), size};
    if (header.block == nullptr)
        throw std::bad_alloc();
    void* memory = static_cast<char*>(header.block) + sizeof header;
    std::align(static_cast<std::size_t>(alignment), size, memory, room);
    std::memcpy(static_cast<char*>(memory) - sizeof header, &header, sizeof header);
    ++allocationCount;
    heldBytes += size;
    return memory;
}

void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept
{
    if (memory == nullptr)
        return;
    BlockHeader header{};
    std::memcpy(&header, static_cast<char*>(memory) - sizeof header, sizeof header);
    heldBytes -= header.size;
    std::free(header.block);
}

#ifdef _WIN32
// A DLL keeps its own operators and trades blocks with ours, so these can have no header.
void* operator new(std::size_t size)
{
    void* memory = std::malloc(size);
    if (memory == nullptr)
        throw std::bad_alloc();
    ++allocationCount;
    heldBytes += size;
    return memory;
}

void operator delete(void* memory) noexcept
{
    heldBytes -= memory == nullptr ? 0 : _msize(memory);
    std::free(memory);
}
#else
void* operator new(std::size_t size)
{
    return operator new(size, std::align_val_t{alignof(std::max_align_t)});
}

void operator delete(void* memory) noexcept
{
    operator delete(memory, std::align_val_t{alignof(std::max_align_t)});
}
#endif

// std::stable_sort takes its buffer from this. A sanitizer's own would not call the one above.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept
{
    try {
        return operator new(size);
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
}

void operator delete(void* memory, const std::nothrow_t& /*tag*/) noexcept
{
    operator delete(memory);
}

void operator delete(void* memory, std::size_t /*size*/, std::align_val_t alignment) noexcept
{
    operator delete(memory, alignment);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept
{
    operator delete(memory);
}
