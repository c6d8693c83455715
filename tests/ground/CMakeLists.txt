camber_test(ground SOURCES test_carve.cpp test_ground.cpp test_height_field.cpp USES core/ground)
