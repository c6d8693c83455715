camber_folder(USES core/meshing core/scene/values)
