camber_test(network MODELS
    SOURCES test_links.cpp test_routes.cpp test_choosing.cpp test_junction_surfaces.cpp
         ../building/built.cpp ../levels/level_folder.cpp
    USES core/formats/files core/analysis core/load viewport/tools)
