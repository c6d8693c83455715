camber_folder(WIDGETS MOC USES app/files)
