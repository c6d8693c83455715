find_package(TinyGLTF REQUIRED CONFIG)

camber_folder(QT USES core/formats/common core/sim PRIVATE_USES Qt6::Gui TinyGLTF::TinyGLTF)
