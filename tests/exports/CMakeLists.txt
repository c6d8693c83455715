find_package(assimp REQUIRED CONFIG)

camber_test(exports MODELS
    SOURCES test_baked_exports.cpp test_baked_timing.cpp test_directed_exports.cpp
         test_format_table.cpp test_gltf.cpp
    USES core/formats/files assimp::assimp)

camber_test(exchange WINDOW SOURCES test_exchange_commands.cpp test_exchange_window.cpp USES app)
target_compile_definitions(test_exchange PRIVATE CAMBER_PROGRAM="$<TARGET_FILE:camber>")
add_dependencies(test_exchange camber)

camber_test(heightmaps WINDOW
    SOURCES ../formats/heightmap_files.cpp test_heightmap_import.cpp test_import_questions.cpp
    USES app)
target_compile_definitions(test_heightmaps PRIVATE CAMBER_PROGRAM="$<TARGET_FILE:camber>")
add_dependencies(test_heightmaps camber)
