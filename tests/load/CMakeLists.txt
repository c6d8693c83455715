camber_test(load SOURCES test_load_paths.cpp test_scene_file.cpp USES core/load core/scene/cache)

set(embed "${PROJECT_SOURCE_DIR}/examples/embed")
add_executable(embed_example "${embed}/main.cpp")
camber_target_defaults(embed_example)
target_link_libraries(embed_example PRIVATE Camber::load)
if(UNIX)
    add_test(NAME embed WORKING_DIRECTORY "${embed}"
             COMMAND sh -c "\"$0\" | diff - expected.txt" $<TARGET_FILE:embed_example>)
endif()
