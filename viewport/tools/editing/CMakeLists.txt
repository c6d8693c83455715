camber_folder(QT MOC USES viewport/tools/editing/gestures viewport/tools/painting)
