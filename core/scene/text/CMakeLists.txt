camber_folder(USES core/scene)
