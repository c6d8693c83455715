find_package(assimp REQUIRED CONFIG)

camber_test(exports
    SOURCES test_baked_exports.cpp test_gltf.cpp
    USES camber_files camber_sim assimp::assimp)
