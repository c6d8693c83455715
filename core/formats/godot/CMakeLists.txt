camber_layer(godot
    SOURCES curves.cpp godot.cpp level.cpp level_editor.cpp level_writer.cpp losses.cpp
            node_settings.cpp node_tree.cpp node_writer.cpp notes.cpp patch.cpp
            placement.cpp player.cpp project.cpp ruler.cpp side_file.cpp survey.cpp
            text_resource.cpp timing.cpp variant_text.cpp
            level_copy.cpp names_in_use.cpp node_pairs.cpp
            camera_settings.cpp config_file.cpp controls.cpp model_nodes.cpp placer.cpp
    USES camber_scene
    PRECOMPILE <filesystem> <set> <span> <unordered_map>)
