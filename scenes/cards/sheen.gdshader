// A slanted glint that crosses a card, cut to the shape of the sprite's texture.
shader_type canvas_item;
render_mode blend_add;

varying float sweep;

// The sprite's own alpha carries the glint's progress, so that all cards share one material.
void vertex() {
	sweep = COLOR.a;
	COLOR = vec4(1.0);
}

void fragment() {
	float across = UV.x * 0.6 + UV.y * 0.4 - mix(-0.2, 1.3, sweep);
	float glint = smoothstep(0.12, 0.0, abs(across)) + smoothstep(0.03, 0.0, abs(across + 0.17));
	COLOR = vec4(1.0, 0.93, 0.75, COLOR.a * glint * 0.4);
}
