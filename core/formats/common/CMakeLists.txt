find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)

camber_folder(QT USES core/scene/cache core/scene/text PRIVATE_USES Qt6::Gui ZLIB::ZLIB PkgConfig::Zstd)
