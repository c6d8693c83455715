# Run by the tests in Godot 4: loads each scene in res://levels, and prints where the points of
# its paths, and its followers, are on the screen or in the world.
extends SceneTree


func _initialize():
	# Followers stay at their starts, however long the frames below take.
	Engine.time_scale = 0.0
	# A physics step, if one fell among those frames, would take the scale off a rigid body.
	PhysicsServer3D.set_active(false)
	# Without a display, the window does not take the project's size by itself.
	await process_frame
	root.size = Vector2i(
		ProjectSettings.get_setting("display/window/size/viewport_width"),
		ProjectSettings.get_setting("display/window/size/viewport_height"))
	for file in DirAccess.get_files_at("res://levels"):
		var level = load("res://levels/" + file).instantiate()
		root.add_child(level)
		# Containers lay their children out a frame later.
		await process_frame
		await process_frame
		for node in level.find_children("*", "", true, false):
			report(file, str(level.get_path_to(node)), node)
		level.free()
	quit()


func report(file, path, node):
	var locals = []
	if node is Path2D or node is Path3D:
		for i in node.curve.point_count:
			locals.append(node.curve.get_point_position(i))
	elif node is PathFollow2D or node is PathFollow3D:
		locals.append(Vector3.ZERO if node is Node3D else Vector2.ZERO)
	for i in locals.size():
		var at = (node.global_transform if node is Node3D else node.get_global_transform_with_canvas()) * locals[i]
		var z = at.z if node is Node3D else 0.0
		print(JSON.stringify({"file": file, "node": path, "point": i, "at": [at.x, at.y, z]}))
