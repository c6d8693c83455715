camber_layer(cameras QT
    SOURCES flight_path.cpp gltf_cameras.cpp gltf_channels.cpp
    USES camber_formats camber_outlines)
