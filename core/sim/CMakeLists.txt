camber_folder(USES core/sim/script)
