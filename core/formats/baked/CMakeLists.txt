# Its CMake package differs from one version and distribution to the next.
find_path(CAMBER_TINYGLTF_HEADERS tiny_gltf.h REQUIRED)
find_library(CAMBER_TINYGLTF tinygltf REQUIRED)

camber_folder(QT USES core/formats/common core/sim PRIVATE_USES Qt6::Gui)
target_include_directories(camber_core_formats_baked SYSTEM PRIVATE "${CAMBER_TINYGLTF_HEADERS}")
target_link_libraries(camber_core_formats_baked PRIVATE "${CAMBER_TINYGLTF}")
