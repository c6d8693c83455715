# Godot's text scenes and curve resources.
