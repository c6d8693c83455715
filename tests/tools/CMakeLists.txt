camber_test(tools
    SOURCES test_commands.cpp test_examples.cpp test_playback.cpp test_point_gestures.cpp
            test_shaping_gestures.cpp test_view.cpp test_whole_levels.cpp
            test_as_shown.cpp ../proofs/memory/heap_counter.cpp
    USES camber_analysis camber_files camber_tools)

camber_test(edits SOURCES test_kept_motion.cpp test_kept_by_edits.cpp
            USES camber_curve_fixtures camber_tools)
