find_package(PNG REQUIRED)
find_package(TIFF 4.5 REQUIRED)
find_package(OpenEXR 3 REQUIRED CONFIG)
find_package(assimp REQUIRED CONFIG)
find_package(ZLIB REQUIRED)

camber_layer(formats QT
    SOURCES asset_file.cpp heightmap_exr.cpp heightmap_png.cpp heightmap_reader.cpp
            heightmap_tiff.cpp mesh_files.cpp mesh_materials.cpp mesh_reader.cpp
            model_census.cpp fbx_census.cpp gltf_census.cpp picture_reader.cpp
            heightmap_geotiff.cpp heightmap_guess.cpp
    USES camber_ground camber_load camber_scene Qt6::Core
    PRIVATE_USES Qt6::Gui PNG::PNG TIFF::TIFF OpenEXR::OpenEXR assimp::assimp ZLIB::ZLIB
    PRECOMPILE <QFile> <QFileInfo>)

add_subdirectory(outlines)
add_subdirectory(drawings)
add_subdirectory(lists)
add_subdirectory(baked)
add_subdirectory(godot)
add_subdirectory(files)
