# Drops a ray on level.tscn from each place in rays.json, and writes what it finds to found.json.
extends SceneTree

var level: Node
var frames := 0


func _initialize() -> void:
	level = load("res://level.tscn").instantiate()
	root.add_child(level)


func _physics_process(_delta: float) -> bool:
	frames += 1
	if frames < 3:
		return false
	var heights := []
	for place: Array in JSON.parse_string(FileAccess.get_file_as_string("res://rays.json")):
		var from := Vector3(place[0], place[1], place[2])
		var query := PhysicsRayQueryParameters3D.create(from, from + Vector3.DOWN * 6)
		var hit := root.world_3d.direct_space_state.intersect_ray(query)
		heights.append(hit.position.y if hit else -1e6)
	var copies := 0
	for node in level.find_children("*", "MultiMeshInstance3D", true, false):
		copies += node.multimesh.instance_count
	var lamps := []
	for node in level.find_children("*", "OmniLight3D", true, false):
		if node.is_visible_in_tree():
			lamps.append([node.global_position.x, node.global_position.y, node.global_position.z])
	var meshes := level.find_children("*", "MeshInstance3D", true, false).size()
	var found := {"heights": heights, "copies": copies, "lamps": lamps, "meshes": meshes}
	FileAccess.open("res://found.json", FileAccess.WRITE).store_string(JSON.stringify(found))
	return true
