camber_test(tools
    SOURCES test_commands.cpp test_point_gestures.cpp test_shaping_gestures.cpp test_view.cpp
            ../proofs/memory/heap_counter.cpp
    USES camber_analysis camber_tools)
