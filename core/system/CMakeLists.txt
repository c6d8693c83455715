camber_folder()
