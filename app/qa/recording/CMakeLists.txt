camber_folder(WIDGETS USES app/actions app/qa/script)
