camber_layer(load SOURCES message.cpp)
