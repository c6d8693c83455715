camber_folder(QT USES core/ground core/scene/values)
