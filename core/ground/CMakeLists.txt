camber_layer(ground
    SOURCES carve.cpp ground.cpp height_field.cpp hills.cpp mesh.cpp nearest.cpp noise.cpp
            ray_probe.cpp
    USES Camber::curve)
