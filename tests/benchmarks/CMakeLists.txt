find_package(benchmark REQUIRED)
find_package(nanoflann REQUIRED)

add_executable(camber_bench curve_workloads.cpp main.cpp timing_workloads.cpp yardstick.cpp)
camber_target_defaults(camber_bench)
target_link_libraries(camber_bench PRIVATE camber_curve_fixtures benchmark::benchmark
                      nanoflann::nanoflann)
if(NOT MSVC)
    set_source_files_properties(yardstick.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()

if(TARGET camber_gl)
    target_sources(camber_bench PRIVATE check_workloads.cpp editing_workloads.cpp frame_workloads.cpp
                   ground_workloads.cpp
                   simulation_workloads.cpp)
    target_link_libraries(camber_bench PRIVATE camber_gl camber_tools)
endif()

if(TARGET camber_lists)
    target_sources(camber_bench PRIVATE import_workloads.cpp)
    target_link_libraries(camber_bench PRIVATE camber_lists)
endif()

if(TARGET camber_files)
    target_sources(camber_bench PRIVATE scene_workloads.cpp)
    target_link_libraries(camber_bench PRIVATE camber_files)
endif()

if(TARGET camber_godot)
    target_sources(camber_bench PRIVATE godot_workloads.cpp)
    target_link_libraries(camber_bench PRIVATE camber_godot)
endif()
