find_package(ZLIB REQUIRED)

camber_folder(QT USES core/scene/cache core/scene/text PRIVATE_USES ZLIB::ZLIB)
