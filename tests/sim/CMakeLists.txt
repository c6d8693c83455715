camber_test(sim
    SOURCES test_animation.cpp test_keyed_markers.cpp test_simulation.cpp
    USES core/scene/text core/sim)
