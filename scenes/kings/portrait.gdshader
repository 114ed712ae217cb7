// Rounds the portrait's corners to the outside of its frame.
shader_type canvas_item;

const float RADIUS = 0.125;

void fragment() {
	float outside = length(max(abs(UV - 0.5) - (0.5 - RADIUS), 0.0)) - RADIUS;
	COLOR.a *= clamp(0.5 - outside / fwidth(UV.x), 0.0, 1.0);
}
