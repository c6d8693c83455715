find_package(PkgConfig REQUIRED)
pkg_check_modules(CamberBullet REQUIRED IMPORTED_TARGET GLOBAL bullet-float64)
find_package(box2d REQUIRED)

camber_layer(physics
    SOURCES areas.cpp bounds_tree.cpp box2d_engine.cpp bullet_engine.cpp convex.cpp mover.cpp
            physics.cpp player.cpp rigid_bodies.cpp solid.cpp solids.cpp surface.cpp
    USES camber_stage
    PRIVATE_USES PkgConfig::CamberBullet box2d::box2d
    PRECOMPILE <functional> <span> <unordered_map>)
