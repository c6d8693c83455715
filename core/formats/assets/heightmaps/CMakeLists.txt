find_package(TIFF 4.5 REQUIRED)
find_package(OpenEXR 3 REQUIRED CONFIG)

camber_folder(QT
    USES core/formats/assets core/formats/common
    PRIVATE_USES Qt6::Gui TIFF::TIFF OpenEXR::OpenEXR)
