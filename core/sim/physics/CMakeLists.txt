find_package(PkgConfig REQUIRED)
pkg_search_module(CamberBullet REQUIRED IMPORTED_TARGET GLOBAL bullet-float64 bullet)
if(NOT CamberBullet_CFLAGS MATCHES BT_USE_DOUBLE_PRECISION)
    message(FATAL_ERROR "Bullet must be built with USE_DOUBLE_PRECISION.")
endif()
find_package(box2d REQUIRED)

camber_folder(USES core/sim/stage PRIVATE_USES PkgConfig::CamberBullet box2d::box2d)
