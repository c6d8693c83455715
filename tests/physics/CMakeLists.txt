camber_test(physics
    SOURCES level.cpp test_bounds_tree.cpp test_characters.cpp test_ground_bodies.cpp
         test_rigid_bodies.cpp test_robustness.cpp ../proofs/memory/heap_counter.cpp
    USES core/scene/text core/sim)
