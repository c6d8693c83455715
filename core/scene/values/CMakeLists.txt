camber_folder(USES core/base)
