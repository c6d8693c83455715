camber_folder(USES core/scene/edits core/scene/network)
