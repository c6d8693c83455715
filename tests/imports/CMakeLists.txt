camber_test(imports
    SOURCES imported.cpp test_plan_exports.cpp test_point_lists.cpp test_public_paths.cpp
            test_map_lists.cpp test_svg.cpp test_tiled.cpp
    USES camber_drawings camber_lists)

camber_test(animated SOURCES test_gltf_cameras.cpp test_svg_motion.cpp
            USES camber_files camber_sim)
