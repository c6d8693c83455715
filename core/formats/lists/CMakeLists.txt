add_library(camber_lists INTERFACE)
