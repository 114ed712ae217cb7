// For still art that hides all behind it: a software renderer then need not read what is there.
// Like fast_graphics/plain.gdshader, it reads the texture only once.
shader_type canvas_item;
render_mode blend_disabled;

varying vec4 tint;

void vertex() {
	tint = COLOR;
}

void fragment() {
	COLOR = tint * texture(TEXTURE, UV);
}
