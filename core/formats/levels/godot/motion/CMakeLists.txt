camber_folder(QT USES core/formats/levels/godot/mapping core/runtime)
