camber_folder(QT USES undo viewport/tools/view)
