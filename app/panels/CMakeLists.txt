camber_folder(WIDGETS MOC USES app/timing app/workspace)
