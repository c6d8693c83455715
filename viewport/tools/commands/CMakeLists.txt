camber_folder(QT USES core/analysis core/scene/text viewport/tools/common)
