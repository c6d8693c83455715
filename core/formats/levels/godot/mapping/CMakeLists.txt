camber_folder(QT USES core/formats/assets/models core/formats/levels/godot/text)
