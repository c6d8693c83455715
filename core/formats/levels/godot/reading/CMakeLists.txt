camber_folder(QT USES core/formats/levels core/formats/levels/godot/mapping)
