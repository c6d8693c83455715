# Godot's files, in and out.
