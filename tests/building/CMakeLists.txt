camber_test(building MODELS
    SOURCES built.cpp test_sweeps.cpp test_repeats.cpp test_grading.cpp test_building_edits.cpp
         test_built_exports.cpp ../levels/level_folder.cpp
    USES core/formats/files core/analysis viewport/tools)
