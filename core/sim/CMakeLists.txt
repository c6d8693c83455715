camber_layer(sim SOURCES simulation.cpp USES camber_scene)
