camber_folder(QT MOC USES core/scene/cache core/scene/edits Qt6::Gui)
