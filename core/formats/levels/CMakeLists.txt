camber_folder(QT USES core/formats/assets core/formats/outlines core/scene/edits)
