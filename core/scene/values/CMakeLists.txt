camber_folder(EXACT USES core/base)
