camber_folder(USES core/ground)
