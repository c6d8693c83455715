camber_test(app WINDOW
    SOURCES test_command_line.cpp test_safety.cpp test_saving.cpp test_scene_format.cpp
         test_qa_runs.cpp test_window.cpp test_tutorials.cpp test_directing.cpp test_fields.cpp
         test_pipelines.cpp
    USES app)
target_compile_definitions(test_app PRIVATE CAMBER_PROGRAM="$<TARGET_FILE:camber>")
add_dependencies(test_app camber)
