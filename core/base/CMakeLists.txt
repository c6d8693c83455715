find_package(nlohmann_json 3.11 REQUIRED)

camber_folder(USES core/curve PRIVATE_USES nlohmann_json::nlohmann_json)
