camber_layer(files QT SOURCES atomic_file.cpp scene_files.cpp USES camber_formats camber_scene)
