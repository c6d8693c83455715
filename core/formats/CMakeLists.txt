find_package(PNG REQUIRED)
find_package(TIFF 4.5 REQUIRED)
find_package(OpenEXR 3 REQUIRED CONFIG)
find_package(assimp REQUIRED CONFIG)
find_package(draco REQUIRED CONFIG)
find_package(ZLIB REQUIRED)

camber_layer(formats QT
    SOURCES asset_file.cpp heightmap_exr.cpp heightmap_png.cpp heightmap_reader.cpp
            heightmap_tiff.cpp mesh_builder.cpp mesh_files.cpp mesh_reader.cpp mesh_textures.cpp
            model_census.cpp fbx_census.cpp gltf_file.cpp gltf_mesh.cpp gltf_primitive.cpp
            heightmap_geotiff.cpp heightmap_guess.cpp picture_reader.cpp
    USES camber_ground camber_load camber_scene Qt6::Core
    PRIVATE_USES Qt6::Gui PNG::PNG TIFF::TIFF OpenEXR::OpenEXR assimp::assimp draco::draco
                 ZLIB::ZLIB
    PRECOMPILE <QFile> <QFileInfo>)

add_subdirectory(outlines)
add_subdirectory(cameras)
add_subdirectory(drawings)
add_subdirectory(lists)
add_subdirectory(baked)
add_subdirectory(godot)
add_subdirectory(files)
