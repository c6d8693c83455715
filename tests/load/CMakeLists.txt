camber_test(load SOURCES test_load_paths.cpp USES Camber::load camber_scene)
