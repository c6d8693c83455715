find_package(benchmark REQUIRED)
find_package(nanoflann REQUIRED)

add_executable(camber_bench curve_workloads.cpp main.cpp runtime_workloads.cpp timing_workloads.cpp
               yardstick.cpp)
camber_target_defaults(camber_bench)
target_link_libraries(camber_bench PRIVATE camber_curve_fixtures Camber::load benchmark::benchmark
                      nanoflann::nanoflann)
if(NOT MSVC)
    set_source_files_properties(yardstick.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()

if(CAMBER_BUILD_EDITOR)
    target_sources(camber_bench PRIVATE building_workloads.cpp check_workloads.cpp editing_workloads.cpp
                   engine_workloads.cpp frame_workloads.cpp godot_workloads.cpp ground_workloads.cpp
                   import_workloads.cpp level_workloads.cpp network_workloads.cpp
                   scene_workloads.cpp simulation_workloads.cpp)
    target_link_libraries(camber_bench PRIVATE camber_core_formats_files camber_viewport_gl
                          camber_viewport_tools)
endif()
