# Run by the tests in Godot 3: plays level.tscn, and prints each path's length and, in each frame,
# where each follower is.
extends SceneTree

var level
var frame = 0


func _initialize():
	level = load("res://level.tscn").instance()
	root.add_child(level)


func report(node):
	var path = JSON.print(str(level.get_path_to(node)))
	if frame == 1 and (node is Path or node is Path2D):
		print('{"node": %s, "length": %f}' % [path, node.curve.get_baked_length()])
	elif node is PathFollow or node is Camera or node is PathFollow2D:
		var at = node.global_transform.origin
		var z = at.z if node is Spatial else 0.0
		print('{"node": %s, "frame": %d, "at": [%f, %f, %f]}' % [path, frame, at.x, at.y, z])
	for child in node.get_children():
		report(child)


func _iteration(_delta):
	# This runs before the frame's nodes do, so it sees what the last frame left.
	if frame > 0:
		report(level)
	frame += 1
	if frame > 1800:
		quit()
