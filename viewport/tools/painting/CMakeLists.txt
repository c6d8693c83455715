camber_folder(QT USES core/analysis viewport/tools/common)
