camber_folder(USES core/runtime core/scene/cache core/scene/edits core/sim/sandbox)
