camber_test(analysis SOURCES test_problems.cpp USES camber_analysis)
