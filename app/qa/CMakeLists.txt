camber_folder(WIDGETS USES app/cli app/window PRIVATE_USES Qt6::Test)
