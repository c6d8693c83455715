find_package(Threads REQUIRED)

camber_folder(USES core/scene/network PRIVATE_USES Threads::Threads)
