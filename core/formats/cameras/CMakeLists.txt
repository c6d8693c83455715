camber_folder(QT USES core/formats/assets/models core/formats/outlines)
