camber_test(help WINDOW SOURCES test_manual.cpp USES app)
