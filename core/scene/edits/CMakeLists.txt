camber_folder(USES core/curve/editing core/scene)
