camber_test(sim SOURCES test_simulation.cpp USES camber_sim)
