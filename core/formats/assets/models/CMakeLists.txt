find_package(assimp REQUIRED CONFIG)
find_package(draco REQUIRED CONFIG)

camber_folder(QT
    USES core/formats/assets core/formats/common
    PRIVATE_USES assimp::assimp draco::draco)
