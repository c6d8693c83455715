camber_folder(QT MOC USES core/scene/cache core/scene/edits core/scene/network Qt6::Gui)
