camber_test(help WINDOW SOURCES test_manual.cpp USES camber_app)
