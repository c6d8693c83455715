camber_test(tools MODELS
    SOURCES test_commands.cpp test_examples.cpp test_playback.cpp test_point_gestures.cpp
         test_shaping_gestures.cpp test_view.cpp test_whole_levels.cpp test_as_shown.cpp
         test_exact_shapes.cpp test_arranging.cpp
         ../proofs/memory/heap_counter.cpp
    USES core/formats/files core/load viewport/tools)

camber_test(edits
    SOURCES test_kept_motion.cpp test_kept_by_edits.cpp
    USES core/sim viewport/tools/commands camber_curve_fixtures)
