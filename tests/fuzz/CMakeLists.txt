add_library(camber_fuzz_targets STATIC asset_targets.cpp harness.cpp path_targets.cpp
            script_targets.cpp targets.cpp ../formats/heightmap_files.cpp)
camber_target_defaults(camber_fuzz_targets WIDGETS)
target_link_libraries(camber_fuzz_targets PUBLIC camber_app Camber::load)

camber_test(fuzz MODELS
    SOURCES test_fuzz.cpp
    USES core/formats/assets/models core/formats/levels/godot camber_fuzz_targets)

if(CAMBER_BUILD_FUZZERS)
    find_package(ZLIB REQUIRED)
    add_executable(camber_fuzz fuzzer_main.cpp)
    camber_target_defaults(camber_fuzz)
    target_link_libraries(camber_fuzz PRIVATE camber_fuzz_targets ZLIB::ZLIB)
    target_link_options(camber_fuzz PRIVATE -fsanitize=fuzzer)
endif()
