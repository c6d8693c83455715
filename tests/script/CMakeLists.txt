camber_test(script
    SOURCES test_calls.cpp test_library.cpp test_limits.cpp test_patrol.cpp
         ../proofs/memory/heap_counter.cpp
    USES core/scene/text core/sim)
