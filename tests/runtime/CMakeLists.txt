camber_test(runtime SOURCES test_c_library.cpp test_crowds.cpp test_direction.cpp test_player.cpp
    ../proofs/memory/heap_counter.cpp
    USES core/load core/sim camber_c camber_curve_fixtures)
