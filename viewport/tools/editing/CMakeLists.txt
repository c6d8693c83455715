camber_folder(QT MOC USES viewport/tools/commands viewport/tools/editing/gestures viewport/tools/painting)
