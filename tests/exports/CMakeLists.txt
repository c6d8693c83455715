find_package(assimp REQUIRED CONFIG)
