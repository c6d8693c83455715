camber_layer(script SOURCES scripts.cpp USES camber_physics)
