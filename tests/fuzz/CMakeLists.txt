camber_layer(fuzz_targets QT
    SOURCES asset_targets.cpp harness.cpp path_targets.cpp script_targets.cpp targets.cpp
            ../formats/heightmap_files.cpp
    USES camber_app camber_sim)
set_target_properties(camber_fuzz_targets PROPERTIES AUTOMOC OFF)
if(NOT MSVC)
    target_compile_options(camber_fuzz_targets PRIVATE $<$<CONFIG:Release>:-O1>)
endif()

camber_test(fuzz SOURCES test_fuzz.cpp USES camber_fuzz_targets)

if(CAMBER_BUILD_FUZZERS)
    find_package(ZLIB REQUIRED)
    add_executable(camber_fuzz fuzzer_main.cpp)
    camber_target_defaults(camber_fuzz)
    target_link_libraries(camber_fuzz PRIVATE camber_fuzz_targets ZLIB::ZLIB)
    target_link_options(camber_fuzz PRIVATE -fsanitize=fuzzer)
endif()
