# Programs that need no Qt, so that scripts/prove can run them in every configuration.

add_library(camber_curve_fixtures STATIC fixtures.cpp)
camber_target_defaults(camber_curve_fixtures)
target_link_libraries(camber_curve_fixtures PUBLIC Camber::curve)

add_executable(prove_hashes hashes.cpp)
add_executable(prove_memory memory/heap_counter.cpp memory/main.cpp)
foreach(proof prove_hashes prove_memory)
    camber_target_defaults(${proof})
    target_link_libraries(${proof} PRIVATE camber_curve_fixtures)
endforeach()
target_link_libraries(prove_hashes PRIVATE Camber::load)

add_test(NAME hashes COMMAND prove_hashes "${CMAKE_CURRENT_SOURCE_DIR}/hashes.txt"
         WORKING_DIRECTORY "${Camber_SOURCE_DIR}")
add_test(NAME memory COMMAND prove_memory)
