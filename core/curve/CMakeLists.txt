add_library(camber_curve STATIC
    arc_length.cpp
    bake.cpp
    baked_curve.cpp
    bends.cpp
    bezier_curve.cpp
    box_tree.cpp
    closest.cpp
    cubic.cpp
    facing.cpp
    follower_pose.cpp
    frame.cpp
    glide.cpp
    heading.cpp
    marks.cpp
    nearest_parameter.cpp
    overhead.cpp
    place.cpp
    planned_travel.cpp
    pose.cpp
    pose_avx2.cpp
    sample_budget.cpp
    segment_baker.cpp
    speed_plan.cpp
    transport.cpp
    travel.cpp
    trig.cpp
    waypoints.cpp)
camber_target_defaults(camber_curve)
camber_public_library(curve)
target_link_libraries(camber_curve PUBLIC Eigen3::Eigen)
if(NOT CAMBER_SANITIZE)
    # The same code in every build, so that the benchmarks measure what a game gets.
    set_target_properties(camber_curve PROPERTIES UNITY_BUILD OFF)
endif()

# Identical bits need IEEE arithmetic whatever flags a game builds us with. Not setting errno and
# not trapping change no result, and let loops with square roots and choices vectorise.
if(MSVC)
    target_compile_options(camber_curve PRIVATE /fp:precise)
else()
    target_compile_options(camber_curve PRIVATE -fno-fast-math -ffp-contract=off -fno-math-errno
                           -fno-trapping-math)
endif()

# GCC 12's vectoriser fuses multiplies and adds that look like a complex product, as a rotation
# does, in spite of -ffp-contract=off. On x86 it is denied those instructions, and the x87's long
# doubles too. Elsewhere they cannot be turned off alone.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    include(CheckCXXCompilerFlag)
    check_cxx_compiler_flag(-mno-fma CAMBER_TARGETS_X86)
    if(CAMBER_TARGETS_X86)
        target_compile_options(camber_curve PRIVATE -mno-fma -mno-fma4 -mno-avx512f -msse2
                               -mfpmath=sse)
    else()
        target_compile_options(camber_curve PRIVATE -fno-tree-vectorize)
    endif()
endif()

add_subdirectory(editing)
