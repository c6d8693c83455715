camber_folder(EXACT USES core/curve/api)
