find_package(Threads REQUIRED)

camber_folder(USES core/scene/placement PRIVATE_USES Threads::Threads)
