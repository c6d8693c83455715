camber_folder(USES core/ground core/scene/values)
