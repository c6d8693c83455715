camber_folder(QT USES core/formats/levels)
