camber_test(checks SOURCES test_check_command.cpp test_fixes.cpp test_study.cpp USES viewport/tools)
target_compile_definitions(test_checks PRIVATE CAMBER_PROGRAM="$<TARGET_FILE:camber>")
add_dependencies(test_checks camber)
