find_package(Threads REQUIRED)

camber_folder(USES core/scene PRIVATE_USES Threads::Threads)
