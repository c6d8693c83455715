camber_test(checks SOURCES test_fixes.cpp test_study.cpp USES camber_tools)
