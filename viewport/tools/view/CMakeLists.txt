camber_folder(QT USES core/scene/values)
