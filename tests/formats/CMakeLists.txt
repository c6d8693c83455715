find_package(draco REQUIRED CONFIG)

camber_test(formats MODELS
    SOURCES heightmap_files.cpp test_gltf_mesh.cpp test_heightmap_reader.cpp test_mesh_reader.cpp
         test_public_ground.cpp
    USES core/formats/assets/heightmaps core/formats/assets/models draco::draco)

camber_test(file_system MODELS SOURCES test_file_system.cpp USES core/formats/files)
