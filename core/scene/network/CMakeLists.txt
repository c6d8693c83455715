camber_folder(EXACT USES core/scene/placement)
