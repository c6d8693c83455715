camber_folder(EXACT USES core/curve/math)
