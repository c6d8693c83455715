camber_folder(QT USES core/scene/cache core/scene/text)
