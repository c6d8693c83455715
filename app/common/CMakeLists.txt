camber_folder(WIDGETS MOC
    USES core/analysis core/formats/files viewport/tools/common
    PRIVATE_USES Qt6::Svg)
