camber_folder(WIDGETS USES app/actions app/qa/script viewport/gl/widget)
