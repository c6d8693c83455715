find_package(PkgConfig REQUIRED)
pkg_check_modules(CamberBullet REQUIRED IMPORTED_TARGET GLOBAL bullet-float64)
find_package(box2d REQUIRED)

camber_folder(USES core/sim/stage PRIVATE_USES PkgConfig::CamberBullet box2d::box2d)
