camber_folder(WIDGETS MOC USES viewport/gl viewport/tools Qt6::OpenGLWidgets)
