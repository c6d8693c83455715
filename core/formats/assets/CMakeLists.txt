camber_folder(QT USES core/ground PRIVATE_USES Qt6::Gui Qt6::Svg)
