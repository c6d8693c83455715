camber_folder(QT USES core/formats/outlines PRIVATE_USES Qt6::Gui)
