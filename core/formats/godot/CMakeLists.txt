camber_layer(godot
    SOURCES curves.cpp godot.cpp level.cpp level_editor.cpp level_writer.cpp losses.cpp
            node_settings.cpp node_tree.cpp node_writer.cpp notes.cpp origins.cpp patch.cpp
            placement.cpp player.cpp project.cpp ruler.cpp side_file.cpp survey.cpp
            text_resource.cpp timing.cpp variant_text.cpp
    USES camber_scene)
# Its many small files share their heavy headers, so together they compile in a third of the time.
set_target_properties(camber_godot PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 11)
