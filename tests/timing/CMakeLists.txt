camber_test(timing
    SOURCES test_facing_and_tilt.cpp test_marks.cpp test_marks_in_scenes.cpp
            test_speed_plan.cpp
    USES camber_curve_fixtures camber_scene)

if(CAMBER_BUILD_EDITOR)
    camber_test(timing_tools SOURCES test_marker_tool.cpp USES camber_tools)
endif()
