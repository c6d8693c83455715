camber_folder(USES core/sim/physics core/sim/sandbox)
