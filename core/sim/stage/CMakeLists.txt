camber_folder(USES core/scene/cache core/scene/edits)
