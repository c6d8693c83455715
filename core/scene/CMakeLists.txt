camber_folder(USES core/scene/nodes)
