camber_folder(QT USES viewport/tools/commands)
