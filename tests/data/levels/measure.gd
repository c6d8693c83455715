# Run by Godot 4. Writes measured.json, with the cells, triangles and bounds of the scenes that it is
# given. Given none, it first makes a scene for each kind of node, as text and as binary files.
extends SceneTree

var tiles := 0
var triangles := 0
var corners := {2: [], 3: []}


func _initialize() -> void:
	var files := OS.get_cmdline_user_args()
	if files.is_empty():
		var levels: Dictionary = load("res://make.gd").new().levels()
		for name in levels:
			var packed := PackedScene.new()
			packed.pack(levels[name])
			levels[name].free()
			for file in [name + ".tscn", name + ".scn", name + ".packed.scn"]:
				var flags := ResourceSaver.FLAG_COMPRESS if ".packed" in file else 0
				ResourceSaver.save(packed, "res://" + file, flags)
				files.append(file)
	var results := {}
	paused = true
	for file in files:
		var level: Node = load("res://" + file).instantiate()
		root.add_child(level)
		await process_frame
		await process_frame
		tiles = 0
		triangles = 0
		corners = {2: [], 3: []}
		measure(level)
		var all: Array = corners[2] if corners[3].is_empty() else corners[3]
		var box := AABB(all[0], Vector3.ZERO)
		for corner in all:
			box = box.expand(corner)
		results[file] = {
			"tiles": tiles,
			"triangles": triangles,
			"min": [box.position.x, box.position.y, box.position.z],
			"max": [box.end.x, box.end.y, box.end.z]
		}
		level.free()
	FileAccess.open("res://measured.json", FileAccess.WRITE).store_string(JSON.stringify(results))
	quit()


func add_mesh(mesh: Mesh, to_world: Transform3D) -> void:
	triangles += mesh.get_faces().size() / 3
	var faces := mesh.get_faces()
	var box := AABB(faces[0], Vector3.ZERO)
	for vertex in faces:
		box = box.expand(vertex)
	for i in 8:
		corners[3].append(to_world * box.get_endpoint(i))


func add_rectangle(rectangle: Rect2, node: CanvasItem) -> void:
	for unit in [Vector2(0, 0), Vector2(1, 0), Vector2(0, 1), Vector2(1, 1)]:
		var corner: Vector2 = node.get_global_transform() * (rectangle.position + rectangle.size * unit)
		corners[2].append(Vector3(corner.x, corner.y, 0))


func add_cells(node: TileMapLayer) -> void:
	for cell in node.get_used_cells():
		tiles += 1
		var source := node.tile_set.get_source(node.get_cell_source_id(cell)) as TileSetAtlasSource
		var size := Vector2(source.get_tile_texture_region(node.get_cell_atlas_coords(cell)).size)
		var origin := Vector2(node.get_cell_tile_data(cell).texture_origin)
		add_rectangle(Rect2(node.map_to_local(cell) - size / 2 - origin, size), node)


func measure(node: Node) -> void:
	if node.get("visible") == false:
		return
	if node is TileMapLayer:
		add_cells(node)
	elif node is Sprite2D and node.texture:
		add_rectangle(node.get_rect(), node)
	elif node is ColorRect or node is TextureRect:
		add_rectangle(Rect2(Vector2.ZERO, node.size), node)
	elif node is MeshInstance3D and node.mesh:
		add_mesh(node.mesh, node.global_transform)
	elif node is MultiMeshInstance3D:
		var b: PackedFloat32Array = node.multimesh.buffer
		for i in range(0, b.size(), 12):
			var own := Transform3D(
				Vector3(b[i], b[i + 4], b[i + 8]),
				Vector3(b[i + 1], b[i + 5], b[i + 9]),
				Vector3(b[i + 2], b[i + 6], b[i + 10]),
				Vector3(b[i + 3], b[i + 7], b[i + 11])
			)
			add_mesh(node.multimesh.mesh, node.global_transform * own)
	elif node is GridMap or (node is CSGShape3D and node.is_root_shape()):
		tiles += node.get_used_cells().size() if node is GridMap else 0
		var meshes: Array = node.get_meshes()
		for i in range(0, meshes.size(), 2):
			add_mesh(meshes[i + 1], node.global_transform * meshes[i])
	# A TileMap's layers are hidden children.
	for child in node.get_children(true):
		measure(child)
