camber_folder(QT USES viewport/tools/picking)
