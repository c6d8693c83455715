camber_folder(WIDGETS MOC USES app/actions viewport/gl/widget)
