camber_test(gl WINDOW
    SOURCES test_renderer.cpp test_terrain_lod.cpp ../proofs/memory/heap_counter.cpp
    USES viewport/gl)
