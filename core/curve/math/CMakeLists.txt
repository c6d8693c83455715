camber_folder(EXACT USES camber_curve_headers)
