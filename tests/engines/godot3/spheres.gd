# Renders each line of cases.txt, "NAME TEXTURE", with NAME.shader into NAME-godot.png.
extends SceneTree

const TO_LIGHT = Vector3(0.5, 0.6, 0.62)

# So far away, and so slow to fade, that it lights the ball as the sun does.
func green_lamp():
	var lamp = OmniLight.new()
	lamp.translation = TO_LIGHT * 4000
	lamp.omni_range = 8000
	lamp.omni_attenuation = 0.0001
	lamp.light_color = Color(0, 1, 0)
	return lamp

func save(viewport, name):
	for _frame in 2:
		yield(VisualServer, "frame_post_draw")
	viewport.get_texture().get_data().save_png("res://%s-godot.png" % name)

func _init():
	var viewport = Viewport.new()
	viewport.size = Vector2(96, 96)
	viewport.own_world = true
	viewport.render_target_v_flip = true
	viewport.render_target_update_mode = Viewport.UPDATE_ALWAYS
	# VIEW points at the camera's position, so only a far camera makes it constant.
	var camera = Camera.new()
	camera.set_orthogonal(2.0, 4990.0, 5010.0)
	camera.translation.z = 5000
	viewport.add_child(camera)
	var ball = MeshInstance.new()
	var sphere = SphereMesh.new()
	sphere.radial_segments = 96
	sphere.rings = 48
	# A primitive's normals have only 8 bits.
	var arrays = sphere.get_mesh_arrays()
	arrays[Mesh.ARRAY_NORMAL] = arrays[Mesh.ARRAY_VERTEX]
	ball.mesh = ArrayMesh.new()
	ball.mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], 0)
	viewport.add_child(ball)
	var sun = DirectionalLight.new()
	sun.transform = Transform().looking_at(-TO_LIGHT, Vector3.UP)
	viewport.add_child(sun)
	root.add_child(viewport)

	var cases = File.new()
	cases.open("res://cases.txt", File.READ)
	for line in cases.get_as_text().split("\n", false):
		var words = line.split(" ")
		ball.material_override = ShaderMaterial.new()
		ball.material_override.shader = load("res://%s.shader" % words[0])
		ball.material_override.set_shader_param("ramp", load("res://" + words[1]))
		if words[0] == "two-lights":
			sun.light_color = Color(1, 0, 1)
			viewport.add_child(green_lamp())
			ball.material_override.set_shader_param("albedo", Color("#c98a4b"))
		yield(save(viewport, words[0]), "completed")
	quit()
