camber_folder(QT USES core/formats/levels/godot/motion core/formats/levels/godot/reading
              PRIVATE_USES Qt6::Gui)
