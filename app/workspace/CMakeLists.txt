camber_folder(WIDGETS MOC USES app/common core/system viewport/tools)
