camber_folder(QT MOC USES viewport/tools/editing viewport/tools/playback)
