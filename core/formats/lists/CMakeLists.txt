camber_folder(QT USES core/formats/baked core/formats/outlines)
