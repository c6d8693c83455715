camber_folder(QT MOC USES core/sim viewport/tools/painting)
