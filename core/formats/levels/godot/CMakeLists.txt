camber_folder(QT USES core/formats/levels/godot/scenery core/formats/levels/godot/writing)
