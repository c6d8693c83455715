camber_layer(physics SOURCES physics.cpp USES camber_stage)
