camber_layer(files QT
    SOURCES asset_nodes.cpp atomic_file.cpp export_files.cpp format_table.cpp import_plan.cpp scene_files.cpp
            authorship.cpp baseline.cpp save_files.cpp
    USES camber_formats camber_scene camber_baked
    PRIVATE_USES camber_cameras camber_drawings camber_godot camber_lists
    PRECOMPILE <QDir> <QFileInfo> <QSaveFile>)
