find_package(PNG REQUIRED)
find_package(TIFF 4.5 REQUIRED)
find_package(OpenEXR 3 REQUIRED CONFIG)

camber_folder(QT
    USES core/formats/assets core/formats/common
    PRIVATE_USES Qt6::Gui PNG::PNG TIFF::TIFF OpenEXR::OpenEXR)
