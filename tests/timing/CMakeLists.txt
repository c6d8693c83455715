camber_test(timing
    SOURCES test_facing_and_tilt.cpp test_marks.cpp test_marks_in_scenes.cpp test_speed_plan.cpp
    USES core/load core/scene/cache core/scene/edits camber_curve_fixtures)

if(CAMBER_BUILD_EDITOR)
    camber_test(timing_tools SOURCES test_marker_tool.cpp USES viewport/tools)
endif()
