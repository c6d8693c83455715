camber_folder(QT
    USES core/formats/assets/heightmaps core/formats/cameras core/formats/drawings
         core/formats/levels/godot core/formats/levels/ldtk core/formats/levels/tiled
         core/formats/lists core/system)
