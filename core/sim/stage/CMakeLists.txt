camber_folder(USES core/runtime core/scene/cache)
