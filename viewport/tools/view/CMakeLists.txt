camber_folder(QT USES core/meshing core/scene/values)
