camber_folder(WIDGETS USES app/common viewport/tools)
