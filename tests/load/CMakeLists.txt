camber_test(load SOURCES test_load_paths.cpp test_scene_file.cpp USES Camber::load camber_scene)
