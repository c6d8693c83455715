find_package(assimp REQUIRED CONFIG)
find_package(draco REQUIRED CONFIG)

camber_folder(QT
    USES core/formats/assets core/formats/common core/system
    PRIVATE_USES assimp::assimp draco::draco)
