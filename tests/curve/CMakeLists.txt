camber_test(curve
    SOURCES curve_checks.cpp test_baking.cpp test_closest.cpp test_curve_edits.cpp
         test_followers.cpp test_frames.cpp test_reference_curves.cpp
    USES core/curve camber_curve_fixtures)
