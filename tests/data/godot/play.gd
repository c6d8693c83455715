# Run by the tests in Godot 4: plays 0.tscn, 1.tscn and so on, all at once and frame by frame. It
# writes played.json, which has for each level a list of looks at its node called Seat. The first
# look also has the level's marker signals, each as its frame, name, data and copy.
extends SceneTree

const FRAMES_PER_LOOK = 3

var frame_now = 0


func numbers(vectors):
	var all = []
	for vector in vectors:
		all.append_array([vector.x, vector.y, vector.z if vector is Vector3 else 0.0])
	return all


func look_at_seat(seat):
	var look = {"visible": seat.is_visible_in_tree()}
	var placed = seat.global_transform
	if seat is Node3D:
		look.transform = numbers([placed.basis.x, placed.basis.y, placed.basis.z, placed.origin])
	else:
		look.transform = numbers([placed.x, placed.y, Vector3.BACK, placed.origin])
	if seat is Camera3D:
		look.fov = deg_to_rad(seat.fov)
	elif seat is Camera2D:
		seat.make_current()
		seat.force_update_scroll()
		look.zoom = seat.zoom.y
		look.pictureRotation = -seat.get_viewport().canvas_transform.get_rotation()
	elif seat is CollisionShape3D:
		look.size = numbers([seat.shape.size])
	return look


func end_of_frame():
	await create_timer(0.0).timeout


func _initialize():
	var levels = []
	while FileAccess.file_exists("res://%d.tscn" % levels.size()):
		levels.append(load("res://%d.tscn" % levels.size()).instantiate())
	# The first frames are of uneven length.
	for frame in 10:
		await end_of_frame()
	var seats = []
	var looks = []
	var passed = []
	for level in levels:
		var own = []
		passed.append(own)
		for player in level.find_children("CamberTiming", "", true, false):
			if player.has_signal("copy_passed_marker"):
				player.copy_passed_marker.connect(
						func(copy, name, data): own.append([frame_now, name, data, copy]))
			elif player.has_signal("marker_passed"):
				player.marker_passed.connect(func(name, data): own.append([frame_now, name, data, 0]))
		root.add_child(level)
		seats.append(level.find_child("Seat", true, false))
		looks.append([])
	for frame in int(OS.get_cmdline_user_args()[0]) + 1:
		frame_now = frame + 1
		if frame % FRAMES_PER_LOOK == 0:
			for i in seats.size():
				looks[i].append(look_at_seat(seats[i]))
				var timing = seats[i].get_node_or_null("../CamberTiming")
				if frame > 0 and timing and timing.get("copies"):
					looks[i][-1].copies = timing.copies.slice(1).map(
							func(copy): return look_at_seat(copy.get_node("Seat")))
		await end_of_frame()
	for i in looks.size():
		looks[i][0].markers = passed[i]
	FileAccess.open("res://played.json", FileAccess.WRITE).store_string(JSON.stringify(looks))
	quit()
