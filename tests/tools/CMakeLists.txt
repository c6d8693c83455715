camber_test(tools
    SOURCES test_commands.cpp test_examples.cpp test_playback.cpp test_point_gestures.cpp
            test_shaping_gestures.cpp test_view.cpp test_whole_levels.cpp
            ../proofs/memory/heap_counter.cpp
    USES camber_analysis camber_files camber_tools)
