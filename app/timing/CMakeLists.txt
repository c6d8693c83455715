camber_folder(WIDGETS MOC USES app/common viewport/tools/timing)
