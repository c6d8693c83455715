camber_test(imports
    SOURCES imported.cpp test_plan_exports.cpp test_point_lists.cpp test_public_paths.cpp
         test_map_lists.cpp test_svg.cpp test_tiled.cpp
    USES core/formats/drawings core/formats/levels/tiled core/formats/lists)

camber_test(animated MODELS
    SOURCES test_gltf_cameras.cpp test_svg_motion.cpp
    USES core/formats/files)
