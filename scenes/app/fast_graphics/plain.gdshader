// Draws what Godot's own shader does, but reads the texture once. That one also reads it for two
// kinds of text that we do not use, and a software renderer pays for every branch.
shader_type canvas_item;

varying vec4 tint;

void vertex() {
	tint = COLOR;
}

void fragment() {
	COLOR = tint * texture(TEXTURE, UV);
}
