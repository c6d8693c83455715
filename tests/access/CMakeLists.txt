camber_test(access WINDOW SOURCES test_controls.cpp USES app)
